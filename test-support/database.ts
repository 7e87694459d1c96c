// One real PostgreSQL for a file's tests, with a new database for each.
import { type AddressInfo, connect, createServer, type Socket } from 'node:net'
import { afterAll, onTestFinished } from 'vitest'
import { POSTGRES_FOLDERS, startPostgres } from './postgres.mjs'
import { findProgram } from './programs.js'

const program = findProgram('TEACHPACK_POSTGRES', ['postgres'], POSTGRES_FOLDERS)

export const hasPostgres = program !== undefined

let started: ReturnType<typeof startPostgres> | undefined

afterAll(async () => (await started)?.close())

/** No test cuts the power, so it need not wait for the disk. */
export const postgres = (): ReturnType<typeof startPostgres> =>
  (started ??= startPostgres(program ?? '', ['fsync=off', 'shared_buffers=16MB']))

export const newDatabase = async (): Promise<string> => (await postgres()).newDatabase()

export const query = async (address: string, text: string): Promise<Record<string, unknown>[]> =>
  (await postgres()).query(address, text)

/** A way to a database that can fail as a network does. */
export async function faultyWayTo(address: string) {
  const url = new URL(address)
  const port = Number(url.port)
  const sockets = new Set<Socket>()
  const fault = { isSilent: false, loseAnswerTo: undefined as string | undefined, answersLost: 0 }
  const proxy = createServer((client) => {
    const server = connect(port, '127.0.0.1')
    let isDoomed = false
    for (const socket of [client, server]) {
      sockets.add(socket.on('error', () => {}).setNoDelay())
      socket.on('close', () => [client, server].forEach((each) => sockets.delete(each.destroy())))
    }
    client.on('data', (bytes) => {
      if (fault.loseAnswerTo !== undefined && bytes.includes(fault.loseAnswerTo))
        [isDoomed, fault.loseAnswerTo] = [true, undefined]
      if (!fault.isSilent) server.write(bytes)
    })
    server.on('data', (bytes) => {
      if (!isDoomed && !fault.isSilent) client.write(bytes)
      // 'Z' says that the statement has been committed.
      if (isDoomed && bytes.includes('Z\0\0\0\x05') && client.destroy()) fault.answersLost++
    })
  })
  await new Promise<void>((listening) => proxy.listen(0, '127.0.0.1', listening))
  onTestFinished(() => {
    proxy.close()
    for (const socket of sockets) socket.destroy()
  })
  url.port = String((proxy.address() as AddressInfo).port)
  return Object.assign(fault, { address: url.href })
}
