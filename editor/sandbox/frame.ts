// The wall around a student's code. Each worker is made by a frame that has no origin, and whose policy forbids every
// request. The worker inherits both, and so it reaches nothing but the port that it is handed.
import { make } from '../../world/browser/dom.js'

const POLICY = "default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' blob:; worker-src blob:"

/** The frame runs none of the student's code, so it is always free to end its worker. */
const FRAME = `<!doctype html><meta http-equiv="Content-Security-Policy" content="${POLICY}"><script>
onmessage = ({ source, data, ports }) => {
  if (source !== parent) return
  const worker = new Worker(URL.createObjectURL(new Blob([data], { type: 'text/javascript' })))
  worker.postMessage(null, ports)
  onpagehide = () => worker.terminate()
  onmessage = null
}
</script>`

export interface Framed {
  /** The first message that the worker gets has the other end. */
  readonly port: MessagePort
  /** Ends the worker, whatever it is doing. */
  end(): void
}

export function startInFrame(script: string): Framed {
  const { port1: port, port2 } = new MessageChannel()
  const frame = make('iframe', { hidden: true, title: 'Sandbox' })
  frame.setAttribute('sandbox', 'allow-scripts')
  frame.srcdoc = FRAME
  frame.addEventListener('load', () => frame.contentWindow?.postMessage(script, '*', [port2]), { once: true })
  document.body.append(frame)
  return {
    port,
    end() {
      // Firefox still delivers what was on its way to a port when it was closed.
      port.onmessage = null
      port.close()
      frame.remove()
    },
  }
}
