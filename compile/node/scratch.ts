// Temporary folders.
import { mkdtempSync, realpathSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export const makeScratch = (): string => realpathSync(mkdtempSync(join(tmpdir(), 'teachpack-')))

/** Never fails. On Windows a virus scanner holds new files open, and what it will not let go is left to the system. */
export function removeScratch(folder: string): void {
  try {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 })
  } catch {
    // The work that the folder was for is done.
  }
}
