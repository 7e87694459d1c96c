// The keys that say how a part looks: colours, sizes, pictures and the sheets that are cut from them.
import * as E from 'fp-ts/lib/Either.js'
import * as t from 'io-ts'
import { show } from '../../../core/text/show.js'
import type { Cell, Size } from '../../../games/tabletop/prototype.js'
import { isImageColor, toHex } from '../../../world/image/values/color.js'
import { fail, fields, type Reader, reader, scalar, andThen, whole } from './codecs.js'
import type { Remark } from './document.js'
import { MEGABYTE } from './folder.js'
import { findPicture, type Picture } from './pictures.js'

/** One reading of one prototype. `pictures` gathers those that it names, and `notes` what is worth knowing. */
export type Reading = {
  readonly folder: string
  readonly pictures: Map<string, Picture>
  readonly notes: Remark[]
  /** Adds a note about the part of the prototype file that is being read. */
  note(context: t.Context, text: string): void
}

/** A picture cut into cells of one size, of which the first `cells.length` are used. */
export type Sheet = Size & { readonly cells: readonly Cell[] }

const MOST_BYTES_IN_ALL = 200 * MEGABYTE

export const length: Reader<number> = whole(8, 20_000)

export const colour: Reader<string> = scalar("a colour, such as teal or '#ff8800'", (given) => {
  const digits = /^#?([\da-f]{6})$|^#([\da-f]{3})$/i.exec(given)
  if (digits) return `#${digits[1] ?? digits[2]?.replace(/./g, '$&$&')}`.toLowerCase()
  return isImageColor(given) ? toHex(given).slice(0, 7) : undefined
})

export const picture = ({ folder, pictures }: Reading): Reader<Picture> =>
  andThen(
    scalar("a picture's file name", (given) => given),
    (written, context) => {
      const known = pictures.get(written)
      const found = known ? E.right(known) : findPicture(folder, written)
      if (E.isLeft(found)) return fail(context, found.left)
      const others = [...pictures.values()].filter(({ name }) => name !== found.right.name)
      if (others.reduce((sum, { bytes }) => sum + bytes, found.right.bytes) > MOST_BYTES_IN_ALL)
        return fail(context, `with ${show(written)}, the pictures come to over ${MOST_BYTES_IN_ALL / MEGABYTE} MB.`)
      pictures.set(found.right.name, found.right)
      return found
    },
  )

/** A sheet is a picture with its rows, columns and count. A file name alone is a sheet of one cell. */
export function sheet(reading: Reading): Reader<Sheet> {
  const grid = fields(
    { picture: picture(reading) },
    { rows: whole(1, 1000), columns: whole(1, 1000), count: whole(1, 1_000_000) },
    ({ picture: { name, width, height }, rows = 1, columns = 1, count = rows * columns }, context) => {
      const cut = `${rows}x${columns} sheet`
      if (count > rows * columns)
        return fail(context, `${count} is more than the ${rows * columns} cells of a ${cut}.`, 'count')
      if (count > 5000) return fail(context, `a sheet may have 5000 cells at most, and this has ${count}.`)
      if (width < 8 * columns || height < 8 * rows)
        return fail(context, `${show(name)} is ${width}x${height} pixels, which is too small for a ${cut}.`)
      if (width % columns !== 0 || height % rows !== 0)
        reading.note(
          context,
          `${show(name)} is ${width}x${height} pixels, which is not an even ${cut} (rows x columns).`,
        )
      const cells = Array.from({ length: count }, (_, index) => ({ picture: name, rows, columns, index }))
      return t.success({ width: Math.round(width / columns), height: Math.round(height / rows), cells })
    },
  )
  return reader('a picture, or a sheet', (given, context) =>
    grid.validate(typeof given === 'string' ? { picture: given } : given, context),
  )
}

/** The size that was asked for. A side that was left out keeps the proportions of the `natural` size. */
export function sized(asked: Partial<Size>, natural: Size): Size {
  const scale = asked.width ? asked.width / natural.width : asked.height ? asked.height / natural.height : 1
  return {
    width: asked.width ?? Math.round(natural.width * scale),
    height: asked.height ?? Math.round(natural.height * scale),
  }
}
