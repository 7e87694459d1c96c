// Cards, tokens and dice as elements. A face fills whatever holds it, and its text is sized to match.
import type { Look, Thing, ThingOf } from '../protocol'
import type { Cell, Size } from '../prototype'
import { make } from './dom'
import { fittingSize, heightOf } from './lettering'

/** A picture of the prototype, as CSS. The page that teachpack serves says where a game's files are. */
export function pictureCss(picture: string): string {
  const { teachpackAssets } = globalThis as { teachpackAssets?: { files?: string } }
  return `url("${teachpackAssets?.files ?? ''}${picture.split('/').map(encodeURIComponent).join('/')}")`
}

function showCell({ style }: HTMLElement, { picture, rows, columns, index }: Cell): void {
  const along = (step: number, steps: number): string => `${steps === 1 ? 0 : (100 * step) / (steps - 1)}%`
  style.backgroundImage = pictureCss(picture)
  style.backgroundSize = `${columns * 100}% ${rows * 100}%`
  style.backgroundPosition = `${along(index % columns, columns)} ${along(Math.floor(index / columns), rows)}`
}

/** Dark ink on a light colour, and light on a dark one. */
function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16))
  return 0.3 * red + 0.59 * green + 0.11 * blue > 140 ? '#20242b' : '#ffffff'
}

export type Style = 'front' | 'peek' | 'back' | 'token' | 'die'
export type Shape = Size & { readonly round?: boolean; readonly border?: string | null }

export function face(look: Look, style: Style, { width, height, round, border }: Shape): HTMLElement {
  const element = make('div', `face ${style}${round ? ' round' : ''}${look.cell ? '' : ' plain'}`)
  // Everything on a face is measured in tenths of its width, or less on a tile that is not tall.
  const unit = Math.min(width, style === 'front' || style === 'peek' ? height * 0.8 : height) / 10
  Object.assign(element.style, { width: `${width}px`, height: `${height}px`, fontSize: `${unit}px` })
  if (border) element.style.outline = `0.9em solid ${border}`
  if (look.cell) {
    showCell(element, look.cell)
    return element
  }
  Object.assign(element.style, { backgroundColor: look.colour, color: inkOn(look.colour) })
  const isSmall = style === 'token' || style === 'die'
  const padding = unit * (round ? 1.3 : border || style === 'back' ? 1.1 : isSmall ? 0.4 : 0.7)
  element.style.padding = `${padding}px`
  const largest = unit * (isSmall ? (look.name.length > 2 ? 2.6 : 5.5) : style === 'back' ? 1.5 : 1.25)
  const sizes = letterSizes(look, { width: width - 2 * padding, height: height - 2 * padding }, largest)
  element.append(...wordsOf(look))
  element.style.setProperty('--name', `${sizes.name}px`)
  element.style.setProperty('--text', `${sizes.text}px`)
  return element
}

function wordsOf({ name, text, values }: Look): readonly HTMLElement[] {
  const footer = values.length > 0 && make('footer', '', ...values.map((value) => make('span', '', value)))
  return [make('b', '', name), text !== '' && make('p', '', text), footer].filter((one) => one !== false)
}

/** The sizes at which all of a face's words fit in `room`. A name has a third of it at most, if there is more to say. */
function letterSizes({ name, text, values }: Look, room: Size, largest: number): { name: number; text: number } {
  const title = [{ text: name, bold: true }]
  const rest = [
    ...(text === '' ? [] : [{ text, bold: false }]),
    ...values.map((one) => ({ text: one, bold: true, margin: 1.2 })),
  ]
  const size = fittingSize(title, { ...room, height: room.height / (rest.length > 0 ? 3 : 1) }, largest)
  // The line under the name, and the gaps, take about as much room as a line and a third of the largest letters.
  const height = room.height - heightOf(title, room.width, size) - 1.3 * largest
  return { name: size, text: fittingSize(rest, { ...room, height }, 0.8 * largest) }
}

const SMALLEST_TO_READ = 13

/** A card's front, and beside or in place of it any words that cannot be read there. */
export function closeUp(look: Look, shape: Shape): HTMLElement {
  const front = face(look, 'front', shape)
  const hasWords = look.text !== '' || look.values.length > 0
  if (!hasWords || parseFloat(front.style.getPropertyValue('--text')) >= SMALLEST_TO_READ)
    return make('figure', '', front)
  const words = make('div', 'face plain front written', ...wordsOf(look))
  Object.assign(words.style, { backgroundColor: look.colour, color: inkOn(look.colour) })
  const isLong = [look.text, ...look.values].join().length > 150
  return Object.assign(make('figure', isLong ? 'long' : '', look.cell && front, words), { tabIndex: 0 })
}

/** What a deck's discards show. */
export const discardsFace = ({ top, topBack, look }: ThingOf<'deck'>, shape: Shape): HTMLElement =>
  face(top ?? topBack ?? look, top ? 'front' : 'back', shape)

/** The same shape, scaled to fit a square. */
export function fitted<S extends Shape>(shape: S, side: number): S {
  const scale = side / Math.max(shape.width, shape.height)
  return { ...shape, width: shape.width * scale, height: shape.height * scale }
}

/** What a thing is called on this page. */
export function titleOf(thing: Thing): string {
  switch (thing.kind) {
    case 'game':
      return 'Game'
    case 'area':
    case 'counter':
      return thing.owner === null ? thing.name : `${thing.owner}'s ${thing.name}`
    case 'dice':
      return thing.name
    case 'piece':
      return thing.side === 'back' ? `A card from ${thing.look.name}` : thing.look.name
    default:
      return thing.look.name
  }
}
