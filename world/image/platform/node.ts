import { spawnSync } from 'node:child_process'
import { readFileSync, type Stats, statSync, writeFileSync } from 'node:fs'
import { dirname, isAbsolute, resolve } from 'node:path'
import { studentPlaceIn } from '../../../core/program/place.js'
import { codeOf } from '../../../core/text/plain-error.js'
import { listed } from '../../../core/text/show.js'
import type { Platform } from './platform.js'

export { canvasOf, capture, createCanvas, fontFamily } from './node-canvas.js'
export { newGifDecoder, newWebpDecoder } from './node-decoders.js'

/** Node reads fonts and files from the disk as they are needed, so there is nothing to set or to wait for. */
export const setAssetBase: Platform['setAssetBase'] = () => {}
export const onAssetLoaded: Platform['onAssetLoaded'] = () => () => {}

export const writeFile: Platform['writeFile'] = (path, contents) => writeFileSync(path, contents)

/** Looks beside the file that asked, and then in the working directory. */
export const findFile: Platform['findFile'] = (path) => {
  const folders = [...new Set([callerFolder() ?? process.cwd(), process.cwd()])]
  for (const place of folders.map((folder) => resolve(folder, path))) {
    const file = lookAt(place)
    if (file?.isFile()) return { place, version: `${file.mtimeMs} ${file.size}`, read: () => readFileSync(place) }
  }
  throw new Error(`there is no such file${isAbsolute(path) ? '' : ` in ${listed(folders, 'or')}`}`)
}

/** The grader's process is not allowed to look at most files, or even to learn whether they are there. */
function lookAt(place: string): Stats | undefined {
  try {
    return statSync(place, { throwIfNoEntry: false })
  } catch (error) {
    if (codeOf(error) !== 'ERR_ACCESS_DENIED') throw error
    throw new Error('it is not among the pictures that this program may read')
  }
}

/** The folder of the innermost file on the stack that the student wrote. */
function callerFolder(): string | undefined {
  const file = studentPlaceIn(new Error().stack ?? '')?.file
  return file !== undefined && isAbsolute(file) ? resolve(dirname(file)) : undefined
}

const SECONDS_TO_WAIT = 15
const MOST_BYTES = 64 * 1024 * 1024

const DOWNLOADER = `
  fetch(require('node:fs').readFileSync(0, 'utf8'))
    .then(async (answer) => {
      if (!answer.ok) throw new Error('its server answered with status ' + answer.status)
      process.stdout.write(Buffer.from(await answer.arrayBuffer()))
    })
    .catch((error) => {
      process.stderr.write(error.cause?.message || error.cause?.code || error.message)
      process.exitCode = 1
    })`

/** Node cannot wait for a download in the middle of an expression, but it can wait for a process that makes one. */
function download(url: string): Uint8Array {
  const limits = { timeout: SECONDS_TO_WAIT * 1000, maxBuffer: MOST_BYTES }
  const { status, error, stdout, stderr } = spawnSync(process.execPath, ['-e', DOWNLOADER], { input: url, ...limits })
  if (error !== undefined) throw new Error(`it did not arrive within ${SECONDS_TO_WAIT} seconds, or is over 64 MB`)
  if (status !== 0) throw new Error(stderr.toString())
  return stdout
}

export const findUrl: Platform['findUrl'] = (url) => ({ place: url, version: '', read: () => download(url) })
