import { type Color, fromHex, type Hex } from './color.js'
import { COLOR_NAMES } from './color-names.js'

/** The names that everybody knows. A colour with no name of its own is called by the nearest of them. */
// prettier-ignore
const EVERYDAY = [
  'black', 'white', 'gray', 'darkgray', 'dimgray', 'red', 'darkred', 'orange', 'yellow', 'gold', 'green', 'darkgreen',
  'forestgreen', 'lightgreen', 'olive', 'teal', 'cyan', 'blue', 'navy', 'royalblue', 'lightblue', 'purple', 'magenta',
  'pink', 'crimson', 'salmon', 'brown', 'tan',
]

/** The words that names are run together from, so that a screen reader can say them. */
const PARTS = /^(light|dark|medium|pale|deep|dim|hot)|(?=(?:blue|green|red|gray|white|brown|pink|yellow)$)/g

const words = new Map<Hex, string>()

/** A colour in words, such as 'red', 'light sky blue' or 'see-through teal'. */
export function colorWords(hex: Hex): string {
  const known = words.get(hex)
  if (known !== undefined) return known
  const color = fromHex(hex)
  const isExact = (name: string): boolean => COLOR_NAMES[name] === hex.slice(0, 7)
  const name = EVERYDAY.find(isExact) ?? Object.keys(COLOR_NAMES).find(isExact) ?? nearestEveryday(color)
  const spoken = `${color.alpha < 200 ? 'see-through ' : ''}${name.replace(PARTS, '$1 ').replace(/ +/g, ' ').trim()}`
  if (words.size < 1000) words.set(hex, spoken)
  return spoken
}

function nearestEveryday({ red, green, blue }: Color): string {
  const gap = (name: string): number => {
    const other = fromHex(COLOR_NAMES[name] as Hex)
    return Math.hypot(red - other.red, green - other.green, blue - other.blue)
  }
  return EVERYDAY.reduce((best, name) => (gap(name) < gap(best) ? name : best))
}
