// Catch the falling stars: move the basket with the arrow keys or the mouse.
import { bigBang, type Key, randomInt, type Seed } from 'teachpack'
import { above, emptyScene, type Image, overlay, placeImage, rectangle, star, text } from 'teachpack/image'

const WIDTH = 400
const HEIGHT = 500
const BASKET_Y = 460
const REACH = 45

const SKY = emptyScene(WIDTH, HEIGHT, 'midnightblue')
const STAR = star(20, 'solid', 'gold')
const BASKET = above(rectangle(84, 6, 'solid', 'white'), rectangle(70, 20, 'solid', 'tomato'))

/** The game: where the basket and the star are, in pixels from the top left, and how it is going. */
export type Game = {
  readonly basketX: number
  readonly starX: number
  readonly starY: number
  readonly score: number
  readonly lives: number
  /** Where the next star's place comes from. */
  readonly seed: Seed
}

/** A new game. */
export function start(seed: Seed): Game {
  return { basketX: WIDTH / 2, starX: WIDTH / 2, starY: 0, score: 0, lives: 3, seed }
}

/** Lets the star fall a little. At the bottom it is caught or missed, and a new one starts from the top. */
export function fall(game: Game): Game {
  if (game.starY < BASKET_Y) return { ...game, starY: game.starY + 6 + game.score / 2 }
  const [x, seed] = randomInt(game.seed, WIDTH - 40)
  const next = { ...game, starX: 20 + x, starY: 0, seed }
  return Math.abs(game.starX - game.basketX) <= REACH
    ? { ...next, score: game.score + 1 }
    : { ...next, lives: game.lives - 1 }
}

/** Puts the basket at `x`, but never off the screen. */
export function moveTo(game: Game, x: number): Game {
  return { ...game, basketX: Math.max(0, Math.min(WIDTH, x)) }
}

/** The arrow keys move the basket. */
export function steer(game: Game, key: Key): Game {
  if (key === 'left') return moveTo(game, game.basketX - 30)
  if (key === 'right') return moveTo(game, game.basketX + 30)
  return game
}

/** The picture of a game. */
export function draw(game: Game): Image {
  const status = text(`${game.score} caught   ${'♥'.repeat(game.lives)}`, 20, 'white')
  const sky = placeImage(status, WIDTH / 2, 28, SKY)
  return placeImage(BASKET, game.basketX, BASKET_Y + 15, placeImage(STAR, game.starX, game.starY, sky))
}

export default bigBang<Game>(start, {
  toDraw: draw,
  onTick: fall,
  onKey: steer,
  onMouse: (game, x) => moveTo(game, x),
  stopWhen: (game) => game.lives === 0,
  lastPicture: (game) => overlay(text(`You caught ${game.score}!`, 36, 'gold'), SKY),
})
