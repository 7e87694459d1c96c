// A PostgreSQL of one's own, on loopback, for tests and benchmarks.
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { chownSync, existsSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import pg from 'pg'
import { freePort } from './free-port.mjs'

const DEBIAN = '/usr/lib/postgresql'

/** Debian keeps the server's programs off PATH. */
export const POSTGRES_FOLDERS = existsSync(DEBIAN) ? readdirSync(DEBIAN).map((each) => join(DEBIAN, each, 'bin')) : []

export const PASSWORD = 'never-print-this'

/** `program` is the path of `postgres`, and a setting is such as 'fsync=off'. */
export async function startPostgres(program, settings = []) {
  const folder = mkdtempSync(join(tmpdir(), 'teachpack-postgres-'))
  const [data, passwordFile] = [join(folder, 'data'), join(folder, 'password')]
  // It refuses to run as root.
  const idOf = (flag) => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }))
  const as = { cwd: folder, ...(process.getuid?.() === 0 && { uid: idOf('-u'), gid: idOf('-g') }) }
  if (as.uid !== undefined) chownSync(folder, as.uid, as.gid)
  writeFileSync(passwordFile, PASSWORD)
  const initdb = join(dirname(realpathSync(program)), 'initdb')
  const flags = ['--no-sync', '--locale=C', '--encoding=UTF8', '--auth=scram-sha-256', '--username=teach']
  execFileSync(initdb, [...flags, `--pwfile=${passwordFile}`, data], { ...as, stdio: 'pipe' })

  const port = await freePort()
  const addressOf = (name, at = port) => `postgres://teach:${PASSWORD}@127.0.0.1:${at}/${name}`
  let server
  let databases = 0

  async function query(address, text, values = []) {
    const client = new pg.Client(address).on('error', () => {})
    try {
      await client.connect()
      return (await client.query(text, values)).rows
    } finally {
      await client.end()
    }
  }

  async function start() {
    const all = [`port=${port}`, 'listen_addresses=127.0.0.1', 'unix_socket_directories=', ...settings]
    server = spawn(program, ['-D', data, ...all.flatMap((each) => ['-c', each])], { ...as, stdio: 'ignore' })
    for (const end = Date.now() + 90_000; ; await sleep(50)) {
      const error = await query(addressOf('postgres'), 'select').then(
        () => undefined,
        (error) => error,
      )
      if (error === undefined) return
      if (server.exitCode !== null || Date.now() > end) throw error
    }
  }

  /** SIGINT is an orderly stop. After SIGQUIT it recovers from its log, as after a crash. */
  async function stop(signal = 'SIGQUIT') {
    if (server.exitCode === null && server.signalCode === null && server.kill(signal)) await once(server, 'exit')
  }

  await start()
  return {
    port,
    start,
    stop,
    query,
    pid: () => server.pid,
    /** The address of a new, empty database. */
    async newDatabase() {
      const name = `class${++databases}`
      await query(addressOf('postgres'), `create database ${name}`)
      return addressOf(name)
    },
    async close() {
      await stop()
      rmSync(folder, { recursive: true, force: true })
    },
  }
}
