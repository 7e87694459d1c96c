import type { Image } from '../../../core/kind.js'
import { listed } from '../../../core/text/show.js'
import { check, IMAGE, STRING } from '../values/check.js'
import { isInvisible } from '../values/color.js'
import { colorWords } from '../values/color-words.js'
import type { Point } from '../values/geometry.js'
import {
  type Figure,
  inside,
  makePicture,
  type Oval,
  type Pair,
  type Picture,
  type Transform,
} from '../values/picture.js'

/**
 * A picture in words, worked out from how it was built. A world's canvas gives this to screen readers.
 * @example describeImage(placeImage(circle(8, 'solid', 'red'), 50, 20, emptyScene(100, 200)))
 */
export function describeImage(image: Image): string {
  check('describeImage', arguments, IMAGE)
  return describe(inside(image), 0, { pairs: MOST_PAIRS, parts: MOST_PARTS, letters: MOST_LETTERS }) || 'an empty image'
}

/**
 * The same image, but `describeImage` uses these words for it. With '', it is decoration and is left out.
 * @example describeImage(withDescription('a house', above(triangle(50, 'solid', 'red'), square(40, 'solid', 'tan'))))
 */
export function withDescription(description: string, image: Image): Image {
  check('withDescription', arguments, STRING, IMAGE)
  return makePicture({ type: 'described', content: inside(image), description }, inside(image))
}

// However large the picture, its description is quick to make and of a length that someone could listen to.
const MOST_PAIRS = 200_000
const MOST_PARTS = 20_000
const MOST_LETTERS = 2000
const MOST_DEPTH = 60
const MOST_PLACES = 4

/** How many more pairs may be opened, parts described and letters said. */
interface Budget {
  pairs: number
  parts: number
  letters: number
}

const MORE = 'more shapes'

/** The words for a picture, or '' when there is nothing to see. */
function describe(picture: Picture, depth: number, budget: Budget): string {
  const { shape } = picture
  if (--budget.parts < 0 || depth > MOST_DEPTH) return MORE
  switch (shape.type) {
    case 'described':
      return shape.description
    case 'text':
      return shape.text.trim() === '' || isInvisible(shape.color) ? '' : `the text "${shape.text}"`
    case 'bitmap':
      return withArticle(shape.name)
    case 'figure':
    case 'oval':
      return describeShape(shape, picture)
    case 'crop':
    case 'pixelated':
      return describe(shape.content, depth + 1, budget)
    case 'transform':
      return changed(describe(shape.content, depth + 1, budget), shape.change)
    case 'pair':
      return describeGroup(picture, shape.relation, depth + 1, budget)
  }
}

const withArticle = (phrase: string): string => `${/^[aeiou]/.test(phrase) ? 'an' : 'a'} ${phrase}`

function describeShape(shape: Figure | Oval, { width, height }: Picture): string {
  const { paint } = shape
  if (isInvisible(paint.color) || (paint.type === 'fill' && width * height === 0)) return ''
  const color = colorWords(paint.color)
  if (shape.type === 'figure' && shape.name === 'scene')
    return `a ${Math.round(width)} by ${Math.round(height)} ${color} scene`
  if (shape.type === 'figure' && shape.name === 'frame') return ''
  const name =
    shape.type === 'figure' ? shape.name : shape.sweep < 360 ? 'wedge' : width === height ? 'circle' : 'ellipse'
  const isOutline = paint.type !== 'fill' && (shape.type === 'oval' || shape.path.isClosed)
  return withArticle(`${isOutline ? 'outlined ' : ''}${color} ${name}`)
}

function changed(words: string, change: Transform['change']): string {
  if (words === '' || words === MORE || change === 'scaled') return words
  if (typeof change !== 'number') return `${grouped(words)} ${change}`
  const degrees = Math.round(change)
  if (degrees === 180) return `${grouped(words)} upside down`
  return `${grouped(words)} turned ${degrees <= 180 ? `${degrees} degrees left` : `${360 - degrees} degrees right`}`
}

/** Brackets keep a phrase of several parts together. */
const grouped = (words: string): string =>
  / (on|beside|above|and|at) /.test(words.replace(/".*?"/g, '')) ? `(${words})` : words

/** A member of a group. One that was placed on a scene has the position of its centre. */
interface Member {
  readonly picture: Picture
  readonly at?: Point
}

/** The members, from the front, of a chain of pairs with one relation: `beside(a, beside(b, c))` has three. */
function membersOf(whole: Picture, relation: Pair['relation'], budget: Budget): Member[] {
  const members: Member[] = []
  const waiting = [whole]
  for (let picture = waiting.pop(); picture !== undefined; picture = waiting.pop()) {
    const { shape } = picture
    if (shape.type !== 'pair' || shape.relation !== relation || --budget.pairs < 0) {
      members.push({ picture })
    } else if (relation === 'scene') {
      const { front, frontX, frontY } = shape
      members.push({ picture: front, at: { x: frontX + front.width / 2, y: frontY + front.height / 2 } })
      waiting.push(shape.back)
    } else {
      waiting.push(shape.back, shape.front)
    }
  }
  return members
}

/** Members that are described alike, and so are counted instead of repeated. */
interface Run {
  readonly words: string
  readonly members: Member[]
}

function describeGroup(whole: Picture, relation: Pair['relation'], depth: number, budget: Budget): string {
  if (budget.pairs < 0) return MORE
  const members = membersOf(whole, relation, budget)
  if (relation === 'scene') {
    const ground = describe((members.pop() as Member).picture, depth, budget)
    const things = listed(runsOf(members, true, depth, budget).map(placedWords), 'and')
    return [grouped(ground), things].filter(Boolean).join(' with ')
  }
  const runs = runsOf(members, false, depth, budget)
  const phrases = runs.map((run) => (runs.length === 1 && run.members.length === 1 ? run.words : countedWords(run)))
  const count = runs.reduce((sum, run) => sum + run.members.length, 0)
  if (relation === 'over') return phrases.join(' on ')
  if (count < 3 && count === runs.length) return phrases.join(` ${relation} `)
  return `a ${relation === 'beside' ? 'row' : 'column'} of ${listed(phrases, 'and')}`
}

/** In a row only neighbours are counted together. On a scene, order does not matter. */
function runsOf(members: readonly Member[], inAnyOrder: boolean, depth: number, budget: Budget): Run[] {
  const runs: Run[] = []
  const runFor = new Map<string, Run>()
  const wordsFor = new Map<Picture, string>()
  for (const member of members) {
    const before = budget.letters
    const words = wordsFor.get(member.picture) ?? (before < 0 ? MORE : describe(member.picture, depth, budget))
    if (words !== MORE) wordsFor.set(member.picture, words)
    if (words === '') continue
    const known = runFor.get(words)
    const isRepeat = known !== undefined && (inAnyOrder || words === MORE || known === runs.at(-1))
    const run = isRepeat ? known : { words, members: [] }
    run.members.push(member)
    if (!isRepeat) runs.push(run)
    runFor.set(words, run)
    budget.letters = isRepeat ? before : before - words.length
  }
  return runs
}

/** 'a red circle', '3 red circles' or '2 times (a star on a square)'. */
function countedWords({ words, members: { length } }: Run): string {
  if (length === 1 || words === MORE) return grouped(words)
  const simple = /^an? ([a-z -]+ (?:circle|ellipse|wedge|square|rectangle|triangle|star|line|curve|[a-z]+gon))$/.exec(
    words,
  )
  return simple !== null && grouped(words) === words ? `${length} ${simple[1]}s` : `${length} times ${grouped(words)}`
}

function placedWords(run: Run): string {
  if (run.members.length > MOST_PLACES || run.words === MORE) return countedWords(run)
  const places = run.members.flatMap(({ at }) => (at === undefined ? [] : `(${Math.round(at.x)}, ${Math.round(at.y)})`))
  return `${countedWords(run)} at ${listed(places, 'and')}`
}
