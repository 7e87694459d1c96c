// A folder that is filled under another name, and takes its own only once it is whole.
import * as fs from 'node:fs'
import { basename, dirname, join, resolve } from 'node:path'
import { PlainError } from '../../core/text/plain-error.js'

/** `folder` must be empty or not there. If `fill` fails, or the process exits, it is left so. */
export async function throughDraft<T>(folder: string, fill: (draft: string) => Promise<T>): Promise<T> {
  const old = fs.statSync(folder, { throwIfNoEntry: false })
  const path = old === undefined ? resolve(folder) : fs.realpathSync(folder)
  if (old !== undefined && fs.readdirSync(path).length > 0)
    throw new PlainError(`The folder ${folder} is not empty, and a copy goes only into an empty or a new one.`)
  // Nothing can take the place of a disk's top folder, and a terminal would stay behind in the old current one.
  if (old !== undefined && (old.dev !== fs.statSync(dirname(path)).dev || path === process.cwd()))
    throw new PlainError(`The folder ${folder} cannot be replaced by the copy. Name a new folder inside it.`)

  const draft = fs.mkdtempSync(join(nearestThere(dirname(path)), `${basename(path)}.draft-`))
  const discard = (): void => fs.rmSync(draft, { recursive: true, force: true, maxRetries: 3 })
  process.once('exit', discard)
  try {
    const result = await fill(draft)
    if (old === undefined) fs.mkdirSync(dirname(path), { recursive: true })
    else {
      fs.chmodSync(draft, old.mode)
      fs.rmdirSync(path)
    }
    fs.renameSync(draft, path)
    return result
  } finally {
    process.off('exit', discard)
    discard()
  }
}

const nearestThere = (folder: string): string =>
  fs.existsSync(folder) || dirname(folder) === folder ? folder : nearestThere(dirname(folder))
