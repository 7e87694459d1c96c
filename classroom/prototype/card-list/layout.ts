// The keys with which a deck says how its card list is laid out. Whatever they leave out is worked out from the list.
import * as t from 'io-ts'
import { bare, fields, list, type Reader, reader, scalar, wholeNumberIn } from '../reading/codecs.js'
import type { CardKey } from './headings.js'

export const MOST_VALUES = 100

/** The heading of each key's column, and those of the columns to keep as values. */
export type Columns = { readonly [Key in CardKey]?: string } & { readonly values?: readonly string[] }

/** `header` is the line that the headings are on. */
export type Layout = { readonly columns?: Columns; readonly header?: number | 'none'; readonly sheet?: string }

/** In place of a heading or a line, this says that there is no such thing. */
export const isNone = (written: string): boolean => bare(written) === 'none'

const heading = scalar("a column's heading", (given) => given || undefined)

const headings: Reader<readonly string[]> = reader('a list of headings', (given, context) =>
  list(heading, MOST_VALUES).validate(typeof given === 'string' ? [given] : given, context),
)

export const LAYOUT_KEYS = {
  columns: fields(
    {},
    { name: heading, text: heading, copies: heading, colour: heading, front: heading, back: heading, values: headings },
    (read) => t.success<Columns>(read),
  ),
  header: scalar<number | 'none'>("the number of the header's line, or none", (given) =>
    isNone(given) ? 'none' : wholeNumberIn(given),
  ),
  sheet: scalar("a sheet's name or number", (given) => given),
}

/** Every heading that a deck says its list has. */
export const headingsIn = ({ columns = {} }: Layout): readonly string[] =>
  Object.values(columns)
    .flat()
    .filter((written) => written !== undefined && !isNone(written))
