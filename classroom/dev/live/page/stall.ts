/** Asks the page each second whether it is there, and after five with no answer posts `body` to `url`. */
const WATCHER = `
  let silent = 0, complaint
  onmessage = ({ data }) => { silent = 0; complaint = data ?? complaint }
  setInterval(() => {
    if (++silent === 5 && complaint) fetch(complaint.url, { method: 'POST', body: complaint.body })
    postMessage(null)
  }, 1000)`

/** A page that is in an endless loop can say nothing, so a worker, which has a thread of its own, tells the server. */
export function whenStalledPost(url: string, body: string): void {
  const worker = new Worker(URL.createObjectURL(new Blob([WATCHER], { type: 'text/javascript' })))
  worker.postMessage({ url: new URL(url, location.href).href, body })
  worker.onmessage = () => worker.postMessage(null)
}
