// Cards, tokens and dice as elements. A face fills whatever holds it, and its text is sized to match.
import type { Look, Thing } from '../protocol'
import type { Cell, Size } from '../prototype'
import { make } from './dom'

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
  if (style === 'token' || style === 'die') {
    const label = look.name.length > 7 ? `${look.name.slice(0, 6)}…` : look.name
    element.append(make('b', label.length > 2 ? '' : 'short', label))
    return element
  }
  element.classList.toggle('crowded', [look.name, look.text, ...look.values].join().length > 80)
  element.append(make('b', '', look.name))
  if (look.text)
    element.append(make('p', look.text.length > 220 ? 'longer' : look.text.length > 90 ? 'long' : '', look.text))
  if (look.values.length > 0) element.append(make('footer', '', ...look.values.map((value) => make('span', '', value))))
  return element
}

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
