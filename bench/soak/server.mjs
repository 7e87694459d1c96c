// The real `teachpack serve`, in a process of its own.
import { fork } from 'node:child_process'
import { once } from 'node:events'
import { fileURLToPath } from 'node:url'

const BIN = fileURLToPath(new URL('../../dist/classroom/bin.js', import.meta.url))
const GAME = fileURLToPath(new URL('relay', import.meta.url))
const MEMORY = new URL('memory.mjs', import.meta.url).href

/** Starts a server, and waits until its rooms are back. `onFailure` hears if it ends without being killed. */
export async function startServer(data, port, onFailure) {
  const child = fork(BIN, ['serve', GAME, '--port', String(port), '--data', data], {
    execArgv: ['--import', MEMORY],
    silent: true,
  })
  let lastWords = ''
  child.stderr.setEncoding('utf8').on('data', (text) => (lastWords = (lastWords + text).slice(-4000)))
  child.on('close', () => child.killed || onFailure(`The server ended by itself:\n${lastWords}`))

  const link = await new Promise((resolve) => {
    let banner = ''
    child.stdout.setEncoding('utf8').on('data', (text) => {
      const found = /(http:\S+\/_teachpack\/console\?key=\S+)\s/.exec((banner += text))
      if (found !== null) resolve(new URL(found[1]))
    })
  })

  return {
    port: Number(link.port),
    /** Asks what an open console asks. */
    async overview() {
      const response = await fetch(`http://127.0.0.1:${link.port}${link.pathname}/overview${link.search}`)
      return response.json()
    },
    async memory() {
      child.send('memory')
      const [figures] = await once(child, 'message')
      return figures
    },
    async kill() {
      child.kill('SIGKILL')
      await once(child, 'close')
    },
  }
}
