import { createHash } from 'node:crypto'
import { realpathSync, rmSync } from 'node:fs'
import { connect, createServer, type Server } from 'node:net'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { codeOf, PlainError } from '../../core/text/plain-error.js'

/**
 * Claims a folder for this process, and gives the function that lets it go. The claim is a local socket named after
 * the folder, not a file in it, so the system ends it when the process dies, however it dies. A claim to a `part`,
 * such as one game's journals, is apart from the claim to the whole.
 */
export async function lockFolder(folder: string, part = ''): Promise<() => void> {
  const name = `teachpack-${createHash('sha256').update(realpathSync.native(folder)).update(part).digest('hex').slice(0, 24)}`
  const named: Partial<Record<NodeJS.Platform, string>> = { linux: `\0${name}`, win32: `\\\\.\\pipe\\${name}` }
  const address = named[process.platform] ?? join(tmpdir(), name)

  // Elsewhere the socket is a file, which outlives a killed server. One that nobody answers at is such a left-over.
  if (named[process.platform] === undefined && !(await answers(address))) rmSync(address, { force: true })
  try {
    const claim = await listenAt(address)
    return () => void claim.close()
  } catch (error) {
    if (codeOf(error) !== 'EADDRINUSE') throw error
    throw new PlainError(
      `Another teachpack server is using the folder ${folder}: stop it, or choose another with --data.`,
    )
  }
}

function listenAt(address: string): Promise<Server> {
  return new Promise((resolve, reject) => {
    const server = createServer((socket) => socket.destroy())
    server.on('error', reject).listen(address, () => resolve(server.unref()))
  })
}

function answers(address: string): Promise<boolean> {
  return new Promise((resolve) => {
    const socket = connect(address, () => resolve(Boolean(socket.destroy())))
    socket.on('error', () => resolve(false))
  })
}
