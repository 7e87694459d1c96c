// A worker's end of its port. What is in this folder runs inside the sandbox.
import { type AnyEditor, type AnyWorker, connect, type Remote } from '../sandbox/calls.js'

/** Answers the editor's calls with the functions that `make` gives. It is told how to call the editor in turn. */
export function serve<Editor extends object, Calls extends object>(
  make: (editor: Remote<Editor & AnyEditor>) => Calls,
): void {
  onmessage = ({ ports: [port] }) => {
    onmessage = null
    const own: AnyWorker = { ping() {} }
    Object.assign(own, make(connect<Editor & AnyEditor>(port as MessagePort, own)))
  }
}
