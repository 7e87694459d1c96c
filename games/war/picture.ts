// The table as one player sees it: the opponent at the top, this turn's cards in the middle, their own deck below.
import {
  above,
  emptyImage,
  emptyScene,
  type Image,
  imageWidth,
  overlay,
  overlayOffset,
  overlayXY,
  placeImage,
  rectangle,
  rotate,
  scale,
  text,
  withDescription,
} from 'teachpack/image'
import { beats } from '../cards/cards'
import { boldText, cardName } from '../cards/text'
import { CARD_BACK, CARD_HEIGHT, CARD_WIDTH, cardFace, roundedBox } from './card-picture'
import type { Hand, Turn } from './player'

const WIDTH = 420
const HEIGHT = 660
const MIDDLE = WIDTH / 2

const CHALK = '#eaf4ec'
const FAINT = '#a5cdb5'
const GOLD = '#ffd666'

const TABLE = overlay(
  roundedBox(WIDTH - 24, HEIGHT - 24, 22, '#17613f'),
  roundedBox(WIDTH - 18, HEIGHT - 18, 25, '#0e452c'),
  emptyScene(WIDTH, HEIGHT, '#3d2717'),
)
const EMPTY_PLACE = roundedBox(CARD_WIDTH, CARD_HEIGHT, 9, '#125235')

/** The picture of a player's side of the game. */
export function drawHand(hand: Hand): Image {
  const { opponent } = hand
  const rows: readonly (readonly [Image, number])[] = [
    [opponent === null ? emptyImage : pileAndLabel(opponent.name, opponent.cards), 100],
    [turnCards(hand), 290],
    [headline(hand), 422],
    [opponent === null ? emptyImage : pileAndLabel('You', cardCount(hand)), 545],
    [text(footer(hand), 14, FAINT), 626],
  ]
  const table = rows.reduce((scene, [row, y]) => placeImage(row, MIDDLE, y, scene), TABLE)
  return withDescription(inWords(hand), table)
}

/** A deck, one layer thicker for every six cards. */
function pile(count: number): Image {
  if (count === 0) return EMPTY_PLACE
  return count <= 6 ? CARD_BACK : overlayXY(CARD_BACK, 2, 2, pile(count - 6))
}

/** A deck beside its owner's name and its size. */
function pileAndLabel(name: string, count: number): Image {
  const label = above(fitted(boldText(name, 22, CHALK), 170), text(cards(count), 18, FAINT))
  const row = rectangle(340, 130, 'solid', 'transparent')
  return placeImage(label, 232, 65, placeImage(scale(0.72, pile(count)), 88, 65, row))
}

/** The card that is waiting for the other one; or else the two cards of the last turn. Yours is on the left. */
function turnCards({ played, lastTurn, opponent }: Hand): Image {
  if (opponent === null) return sideBySide(rotate(10, cardFace('AS')), rotate(-10, cardFace('KH')), 70)
  if (played !== null) return sideBySide(cardFace(played), EMPTY_PLACE, 150)
  if (lastTurn === null) return sideBySide(EMPTY_PLACE, EMPTY_PLACE, 150)
  const { mine, theirs } = lastTurn
  return sideBySide(litIf(beats(mine, theirs), cardFace(mine)), litIf(beats(theirs, mine), cardFace(theirs)), 150)
}

function sideBySide(left: Image, right: Image, apart: number): Image {
  return scale(1.15, overlayOffset(right, -apart, 0, left))
}

/** The winning card has a golden edge. */
function litIf(wins: boolean, card: Image): Image {
  return overlay(card, roundedBox(CARD_WIDTH + 10, CARD_HEIGHT + 10, 13, wins ? GOLD : 'transparent'))
}

const ENDINGS = { won: 'You win!', lost: 'You lose', draw: 'A draw', none: 'No game' }

/** What has just happened, and what to do about it. */
function news({ ending, opponent, refusal, played, lastTurn }: Hand): readonly [string, string] {
  if (ending !== null) return [ENDINGS[ending.result], ending.reason]
  if (opponent === null) return ['War', 'Waiting for an opponent…']
  if (refusal !== null) return ['Card refused', refusal]
  if (played !== null) return ['Your card is down', `Waiting for ${opponent.name}…`]
  const happened = lastTurn === null ? 'The higher card takes both' : turnResult(lastTurn, opponent.name)
  return [happened, 'Press space or tap to play a card']
}

function headline(hand: Hand): Image {
  const [large, small] = news(hand)
  const top = hand.ending === null ? boldText(large, 22, CHALK) : boldText(large, 32, GOLD)
  return above(fitted(top, 370), fitted(text(small, 16, CHALK), 380))
}

/** The table for someone who cannot see it. */
function inWords(hand: Hand): string {
  const { opponent, played, lastTurn } = hand
  const shown = played === null ? lastTurn : null
  const turn = shown === null ? '' : `You played ${cardName(shown.mine)} against ${cardName(shown.theirs)}`
  const mine = cards(cardCount(hand))
  const counts = opponent === null ? '' : `You have ${mine}, and ${opponent.name} has ${opponent.cards}`
  const sentences = [turn, ...news(hand), counts, footer(hand)].filter((sentence) => sentence !== '')
  return sentences.map((sentence) => (/[.!…]$/.test(sentence) ? sentence : `${sentence}.`)).join(' ')
}

const cards = (count: number): string => (count === 1 ? '1 card' : `${count} cards`)

const cardCount = ({ deck, played }: Hand): number => deck.length + (played === null ? 0 : 1)

function turnResult({ mine, theirs }: Turn, opponent: string): string {
  if (beats(mine, theirs)) return 'You take both'
  return beats(theirs, mine) ? `${opponent} takes both` : 'A tie: each card goes back'
}

function footer({ turnsLeft, ending }: Hand): string {
  if (turnsLeft === null || ending !== null) return ''
  return turnsLeft === 1 ? 'Last turn' : `${turnsLeft} turns left`
}

/** An image shrunk, if it must be, to fit a width. */
function fitted(image: Image, width: number): Image {
  return imageWidth(image) <= width ? image : scale(width / imageWidth(image), image)
}
