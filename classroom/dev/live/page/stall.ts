/**
 * A worker's source. It asks the page each second whether it is there, and after `seconds` with no answer posts `body` to
 * `url`. Those are written into it, since a page that is stuck early would never deliver a message.
 */
const watcher = (seconds: number, url: string, body: string): string => `
  const { seconds, url, body } = ${JSON.stringify({ seconds, url, body })}
  let silent = 0
  onmessage = () => (silent = 0)
  setInterval(() => {
    if (++silent === seconds) fetch(url, { method: 'POST', body })
    postMessage(null)
  }, 1000)`

/**
 * The guard cannot stop what the student did not write, such as the search of a regular expression. A page that is stuck
 * there can say nothing, so a worker, which has a thread of its own, tells the server.
 */
export function whenStalledPost(seconds: number, url: string, body: string): void {
  const source = watcher(seconds, new URL(url, location.href).href, body)
  const worker = new Worker(URL.createObjectURL(new Blob([source], { type: 'text/javascript' })))
  worker.onmessage = () => worker.postMessage(null)
}
