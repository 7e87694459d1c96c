// The formats of picture that `bitmap` reads. A file's first bytes say which it has, whatever it is called.
import { packBytes, type Raster } from '../values/raster.js'

export const FORMATS = ['png', 'jpeg', 'gif', 'bmp', 'webp'] as const
export type Format = (typeof FORMATS)[number]

/** Gives the pixels of a file, or throws. Anything thrown but a `refusal` means that the file is damaged. */
export type Decoder = (file: Uint8Array) => Raster

const SIGNATURES: Readonly<Record<Format, (start: string) => boolean>> = {
  png: (start) => start.startsWith('\x89PNG\r\n\x1a\n'),
  jpeg: (start) => start.startsWith('\xff\xd8'),
  gif: (start) => /^GIF8[79]a/.test(start),
  // Text may start with BM too. What it does not have is the small number that is the length of a header.
  bmp: (start) => start.startsWith('BM') && start.startsWith('\0\0\0', 15),
  webp: (start) => /^RIFF.{4}WEBP/s.test(start),
}

export function formatOf(file: Uint8Array): Format | undefined {
  const start = packBytes(file.subarray(0, 18))
  return FORMATS.find((format) => SIGNATURES[format](start))
}

/** The content type of a file that is named as a picture is. */
export function pictureTypeOf(path: string): string | undefined {
  const ending = /\.(png|jpe?g|jfif|gif|bmp|webp)$/.exec(path.toLowerCase())?.[1]
  return ending && `image/${ending.startsWith('j') ? 'jpeg' : ending}`
}

/** Whether a file is named as a picture is, and so may be served to a page or shown to the grader's sandbox. */
export const isPictureName = (path: string): boolean => pictureTypeOf(path) !== undefined

/** An error whose words are for the student. It is known by its name, since a fetched decoder shares no class with us. */
export const refusal = (reason: string): Error => Object.defineProperty(new Error(reason), 'name', { value: 'Refusal' })

export const isRefusal = (problem: unknown): boolean => problem instanceof Error && problem.name === 'Refusal'

export const tooLarge = ({ width, height }: Pick<Raster, 'width' | 'height'>): Error =>
  refusal(`at ${width} by ${height} pixels it is too large`)
