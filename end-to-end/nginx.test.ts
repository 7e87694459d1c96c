// The manual's nginx example, in a real nginx.
import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { folderWith, start } from '../test-support/cli.js'
import { chat, rawClient, testServer } from '../test-support/network.js'
import { findProgram } from '../test-support/programs.js'
import { freePort } from '../test-support/tcp.js'

const nginx = findProgram('TEACHPACK_NGINX', ['nginx'])
const MANUAL = readFileSync(new URL('../docs/classroom.md', import.meta.url), 'utf8')

test.skipIf(nginx === undefined).each(['websocket', 'polling'])(
  'the largest frame that the server takes gets through by %s',
  async (transport) => {
    const [server, port] = [await testServer(chat), await freePort()]
    const example = /```nginx\n([^`]*)```/
      .exec(MANUAL)[1]
      .replace('443 ssl', `127.0.0.1:${port}`)
      .replace(/ssl_certificate.*/g, '')
      .replace('4242', server.port)
    const folders = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`).join(' ')
    const settings = `daemon off; master_process off; pid pid; events {} http { access_log off; ${folders} ${example} }`
    const folder = folderWith({ 'nginx.conf': settings })
    const proxy = start(nginx, ['-p', folder, '-e', 'stderr', '-c', 'nginx.conf'], folder)
    onTestFinished(() => proxy.stop())
    const url = `http://127.0.0.1:${port}`
    await expect.poll(() => fetch(url)).toBeDefined()

    const { socket, frames } = rawClient(url, {}, { transports: [transport] })
    await expect.poll(() => frames[0]?.[0]).toBe('welcome')
    socket.emit('mail', 0, 0, ['x'.repeat(frames[0][1].messageBytes * 4 + 65_000)])
    await expect.poll(() => frames.at(-1)).toEqual(['refused', expect.stringContaining('bytes')])
  },
)
