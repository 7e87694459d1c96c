// Starts the tabletop's page inside a sandboxed frame, on the link that the editor hands it.
import { type PageOptions, services } from '../../world/browser/options.js'
import { dialThrough, type Reply } from '../sandbox/relay.js'

export function startInFrame(page: (element: HTMLElement, options: PageOptions) => unknown): void {
  onmessage = ({ source, data, ports: [port] }: MessageEvent<string>) => {
    if (source !== parent || port === undefined) return
    onmessage = null
    const relay = dialThrough((request) => port.postMessage(request))
    port.onmessage = ({ data: reply }: MessageEvent<Reply>) => relay.hear(reply)
    page(document.body, { name: data, register: 'http://editor', [services]: { dial: relay.dial } })
  }
}
