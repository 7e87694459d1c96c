// An nginx of one's own, on loopback, that runs the configuration which ships with the package.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { fileURLToPath } from 'node:url'
import { freePort } from './free-port.mjs'

const shipped = (name) => fileURLToPath(new URL(`../nginx/${name}`, import.meta.url))

/** Debian keeps it off an ordinary user's PATH. */
export const NGINX_FOLDERS = ['/usr/sbin']

/** `program` is the path of `nginx`, and `ports` are the servers'. */
export async function startNginx(program, ports) {
  const folder = mkdtempSync(join(tmpdir(), 'teachpack-nginx-'))
  const port = await freePort()
  const site = readFileSync(shipped('teachpack/site.conf'), 'utf8')
    .replace('443 ssl', `127.0.0.1:${port} backlog=4096`)
    .replace(/ssl_certificate.*/g, '')
  const temporary = ['client_body', 'proxy', 'fastcgi', 'uwsgi', 'scgi'].map((use) => `${use}_temp_path .;`).join(' ')
  const main = `daemon off; master_process off; pid pid; events { worker_connections 16384; }
    http {
      log_format served '$upstream_addr $status $request_method $request_uri';
      access_log access.log served;
      ${temporary}
      include ${JSON.stringify(shipped('teachpack.conf'))};
    }`
  mkdirSync(join(folder, 'teachpack'))
  writeFileSync(join(folder, 'teachpack/site.conf'), site)
  writeFileSync(join(folder, 'teachpack/servers.conf'), ports.map((each) => `server 127.0.0.1:${each};\n`).join(''))
  writeFileSync(join(folder, 'nginx.conf'), main)

  const child = spawn(program, ['-p', folder, '-e', 'error.log', '-c', 'nginx.conf'], { stdio: 'ignore' })
  const read = (name) => readFileSync(join(folder, name), 'utf8')
  const url = `http://127.0.0.1:${port}`
  while (!(await fetch(`${url}/_teachpack/metrics`).catch(() => sleep(20))))
    if (child.exitCode !== null) throw new Error(`nginx did not start:\n${read('error.log')}`)

  return {
    port,
    url,
    /** The requests that are over, each with the ports that it was sent to. */
    requests: () =>
      [...read('access.log').matchAll(/^(.*) (\d+) ([A-Z]+) (\S+)$/gm)].map(([, servers, status, method, path]) => ({
        ports: [...servers.matchAll(/:(\d+)/g)].map(([, each]) => Number(each)),
        status: Number(status),
        method,
        path,
      })),
    /** All its work is done before it first waits, so it can be called as a process exits. */
    async close() {
      const isRunning = child.kill('SIGKILL')
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
      if (isRunning) await once(child, 'exit')
    },
  }
}
