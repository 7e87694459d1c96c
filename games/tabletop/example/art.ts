// The pictures of Lantern Isles, each under the name of its file. art.test.ts checks that the files are these
// pictures; run it with REDRAW=1 in the environment to write them again.
import * as I from 'teachpack/image'
import type { Image } from 'teachpack/image'

const [INK, PAPER, GOLD, SAND, LEAF, DEEP] = ['#22303f', '#f8f1df', '#f2b936', '#ecd9a4', '#5d9e5a', '#16324a']

const count = (length: number): readonly number[] => Array.from({ length }, (_, at) => at)
const disc = (radius: number, colour: string): Image => I.circle(radius, 'solid', colour)
const block = (width: number, height: number, colour: string): Image => I.rectangle(width, height, 'solid', colour)
const words = (text: string, size: number, colour: string, style: I.FontStyle = 'normal'): Image =>
  I.textFont(text, size, colour, null, 'roman', style, 'bold', false)
const row = (images: readonly Image[]): Image => images.reduce((left, right) => I.beside(left, right))

/** Lays each picture on `ground`, centred at its x and y, the last on top. */
const on = (ground: Image, ...layers: readonly (readonly [Image, number, number])[]): Image =>
  layers.reduce((scene, [image, x, y]) => I.placeImage(image, x, y, scene), ground)

/** A wobbly round shape. Each `seed` wobbles in its own way. */
function blob(radius: number, seed: number, colour: string): Image {
  const points = count(72).map((step) => {
    const angle = (step / 72) * 2 * Math.PI
    const reach =
      radius *
      (1 + 0.14 * Math.sin(2 * angle + seed) + 0.1 * Math.sin(3 * angle + 2 * seed) + 0.05 * Math.sin(7 * angle + seed))
    return I.makePosn(1.2 * reach * Math.cos(angle), 0.85 * reach * Math.sin(angle))
  })
  return I.polygon(points, 'solid', colour)
}

const isle = (radius: number, seed: number): Image =>
  I.overlay(
    blob(radius * 0.42, seed + 1, '#478449'),
    blob(radius * 0.8, seed, LEAF),
    blob(radius, seed, SAND),
    blob(radius * 1.17, seed, '#6cc3cf'),
    blob(radius * 1.4, seed, '#3b98b5'),
  )

const tree = (size: number): Image =>
  I.above(I.isoscelesTriangle(size, 48, 'solid', '#24593a'), block(size / 6, size / 5, '#6b4a2b'))
const peak = (size: number): Image =>
  I.overlayAlign('middle', 'top', I.triangle(size / 3, 'solid', '#ff7a45'), I.triangle(size, 'solid', '#5b4a4a'))
const wave = I.addCurve(
  I.rectangle(30, 10, 'solid', 'transparent'),
  1,
  6,
  55,
  0.5,
  29,
  4,
  55,
  0.5,
  I.makePen('#58aac4', 2, 'solid', 'round', 'round'),
)
const rose = (size: number, colour: string): Image =>
  I.overlay(
    disc(size / 9, PAPER),
    I.radialStar(4, size / 5, size, 'solid', colour),
    I.rotate(45, I.radialStar(4, size / 5, size * 0.65, 'solid', PAPER)),
  )

const lighthouse = I.above(
  I.isoscelesTriangle(13, 100, 'solid', INK),
  block(12, 9, GOLD),
  ...count(4).map((band) => block(15 + 2 * band, 9, band % 2 ? 'white' : '#d8493f')),
)

const ISLES = [
  ['Gull Rock', 150, 140, 62],
  ['Tall Pines', 470, 150, 84],
  ['Ember', 790, 140, 66],
  ['Home Port', 140, 490, 78],
  ['Last Light', 770, 510, 70],
] as const

const sea = on(
  block(960, 640, '#2680a3'),
  ...count(11).map((at) => [block(1, 640, '#3a8fb0'), 80 + at * 80, 320] as const),
  ...count(7).map((at) => [block(960, 1, '#3a8fb0'), 480, 80 + at * 80] as const),
  ...count(46).map((at) => [wave, (at * 397) % 960, (at * at * 53 + 30) % 640] as const),
  ...ISLES.flatMap(([name, x, y, radius], at) => [
    [isle(radius, at * 1.7), x, y] as const,
    [at === 2 ? peak(52) : row([tree(22), tree(28)]), x - 26, y - 8] as const,
    [lighthouse, x + 32, y - 18] as const,
    [words(name, 17, PAPER, 'italic'), x, y + radius + 26] as const,
  ]),
  [rose(52, GOLD), 400, 360],
  [words('N', 15, PAPER), 400, 296],
)

const leaf = (colour: string): Image =>
  I.rotate(35, I.overlay(block(3, 84, PAPER), I.ellipse(56, 110, 'solid', colour)))
const log = (colour: string): Image =>
  I.overlay(disc(9, colour), disc(15, SAND), disc(20, colour), disc(24, SAND), disc(28, colour))

const pearl = (colour: string): Image =>
  on(I.overlay(disc(25, '#dbe7f7'), disc(28, colour)), [disc(8, 'white'), 20, 19])
const heap = (one: Image): Image => I.overlayOffset(one, 0, 48, I.beside(one, one))

const GOODS = {
  Tea: ['#3f8a55', leaf],
  Pearls: ['#3c6fb0', (colour: string) => heap(pearl(colour))],
  Timber: ['#8a5a2e', (colour: string) => heap(log(colour))],
  Spice: ['#c4462f', (colour: string) => I.overlay(disc(12, GOLD), I.radialStar(8, 22, 60, 'solid', colour))],
  Star: ['#6b3fa0', () => I.star(74, 'solid', GOLD)],
} as const

/** Sheets are drawn at twice the size that the cards have on the table, so that they stay sharp when zoomed. */
function cargo(good: keyof typeof GOODS, worth: number): Image {
  const [colour, emblem] = GOODS[good]
  return on(
    block(240, 336, PAPER),
    [I.overlay(block(208, 304, PAPER), block(216, 312, colour)), 120, 168],
    [I.overlay(emblem(colour), disc(84, '#eadfc2')), 120, 160],
    [I.overlay(words(String(worth), 42, PAPER), disc(31, colour)), 54, 54],
    [I.overlay(words(good, 32, PAPER), block(216, 58, colour)), 120, 295],
  )
}

const CARGO = [
  ...(['Tea', 'Pearls', 'Timber', 'Spice'] as const).flatMap((good) => count(5).map((at) => cargo(good, at + 1))),
  cargo('Tea', 6),
  cargo('Pearls', 6),
  ...[7, 8, 9].map((worth) => cargo('Star', worth)),
]

const back = (colour: string): Image =>
  I.overlay(
    rose(72, GOLD),
    I.circle(86, 'outline', GOLD),
    block(208, 304, colour),
    block(214, 310, GOLD),
    block(240, 336, colour),
  )

const tile = (...layers: readonly Image[]): Image =>
  I.overlay(I.emptyImage, ...layers, block(184, 184, '#2f8fb0'), block(192, 192, PAPER))
const TILES = [
  tile(blob(28, 2, '#6cc3cf'), isle(48, 2)),
  tile(row([tree(26), tree(36), tree(26)]), isle(48, 4)),
  tile(peak(66), isle(48, 5)),
  tile(
    row(['#ff8a7a', GOLD, '#ff8a7a'].map((colour) => I.radialStar(7, 7, 18, 'solid', colour))),
    blob(58, 1, '#6cc3cf'),
  ),
]

const arrow = I.above(I.isoscelesTriangle(36, 80, 'solid', PAPER), block(16, 28, PAPER))
const WINDS = [
  ...[0, 270, 180, 90].map((angle) => I.rotate(angle, arrow)),
  disc(18, GOLD),
  I.radialStar(6, 12, 34, 'solid', '#ff8a7a'),
]

const hull = I.polygon(
  [I.makePosn(0, 0), I.makePosn(78, 0), I.makePosn(62, 20), I.makePosn(14, 20)],
  'solid',
  '#7a4a26',
)
const sails = I.besideAlign(
  'bottom',
  I.flipHorizontal(I.rightTriangle(24, 42, 'solid', '#c9d6e2')),
  block(4, 58, INK),
  I.rightTriangle(32, 52, 'solid', '#8fb4d4'),
)
const ship = I.overlay(I.above(sails, hull), disc(64, PAPER))
const lantern = I.overlay(disc(17, 'white'), I.radialStar(12, 24, 48, 'solid', GOLD), disc(64, DEEP))

const cover = on(
  I.crop(0, 20, 960, 600, sea),
  [I.overlay(ship, disc(72, '#e5484d')), 250, 330],
  ...[cargo('Tea', 3), cargo('Spice', 5), cargo('Star', 9)].map(
    (card, at) => [I.rotate(16 - 16 * at, I.scale(0.85, card)), 530 + 130 * at, at === 1 ? 400 : 420] as const,
  ),
)

export default {
  'sea.png': sea,
  'cargo.png': count(4)
    .map((at) => row(CARGO.slice(7 * at, 7 * at + 7)))
    .reduce((top, next) => I.aboveAlign('left', top, next)),
  'backs.png': I.beside(back(DEEP), back('#4a2a72')),
  'isles.png': row(TILES),
  'wind.png': row(WINDS.map((sign) => I.overlay(sign, block(96, 96, '#2f6f9f')))),
  'ship.png': ship,
  'lantern.png': lantern,
  'cover.png': I.scale(2 / 3, cover),
}
