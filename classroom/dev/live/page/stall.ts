/** Asks the page each second whether it is there, and after `seconds` with no answer posts `body` to `url`. */
const WATCHER = `
  let silent = 0, complaint
  onmessage = ({ data }) => { silent = 0; complaint = data ?? complaint }
  setInterval(() => {
    if (complaint && ++silent === complaint.seconds) fetch(complaint.url, { method: 'POST', body: complaint.body })
    postMessage(null)
  }, 1000)`

/**
 * The guard cannot stop what the student did not write, such as the search of a regular expression. A page that is stuck
 * there can say nothing, so a worker, which has a thread of its own, tells the server.
 */
export function whenStalledPost(seconds: number, url: string, body: string): void {
  const worker = new Worker(URL.createObjectURL(new Blob([WATCHER], { type: 'text/javascript' })))
  worker.postMessage({ seconds, url: new URL(url, location.href).href, body })
  worker.onmessage = () => worker.postMessage(null)
}
