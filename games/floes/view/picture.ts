// The whole screen: the sea, the countdown and the leaderboard, arranged for a phone or for a wall.
import {
  above,
  beside,
  emptyImage,
  type Image,
  overlay,
  overlayAlign,
  rectangle,
  scale,
  withDescription,
} from 'teachpack/image'
import type { Penguin, Sea } from '../rules/protocol'
import { leaders, penguinOf, placeOf, secondsLeft, TICKS } from '../rules/sea'
import { SIDE } from '../rules/swimming'
import { ABOVE, BELOW, layoutFor, PANEL } from './layout'
import type { Player } from './player'
import { drawSea } from './sea-picture'
import { sceneInWords } from './speech'
import { CROWN, FISH, MY_POSES, type Poses, posesOf } from './sprites'
import { COLORS, label, plate, row, space, within } from './widgets'
import { headline, nameOf, reminder, roundInWords, RULES, winnerInWords } from './words'

const MARGIN = 30
const LINE = 66

export function drawPlayer(player: Player): Image {
  const { isWide, zoom } = layoutFor(player)
  const sea = overlay(banner(player), drawSea(player))
  const width = (isWide ? PANEL : SIDE) - 2 * MARGIN
  const top = overlay(status(player, width), space(width, ABOVE))
  // The leaderboard keeps clear of the page's mute button, which is at the bottom right.
  const board = leaderboard(player, isWide ? width : 700, isWide ? 9 : 5)
  const below = (height: number): Image => overlayAlign('middle', 'top', board, space(width, height))
  const whole = isWide
    ? beside(sea, overlay(above(top, below(SIDE - ABOVE)), space(PANEL, SIDE)))
    : above(top, sea, below(BELOW))
  const screen = overlay(scale(zoom, whole), rectangle(player.width, player.height, 'solid', COLORS.night))
  return withDescription(sceneInWords(player), screen)
}

/** One picture at the left of a line, and another at its right. */
const spread = (left: Image, right: Image, line: Image): Image =>
  overlayAlign('left', 'middle', left, overlayAlign('right', 'middle', right, line))

const posesFor = ({ me }: Player, penguin: Penguin): Poses => (penguin.world === me ? MY_POSES : posesOf(penguin.world))

/** The round, the time that is left of it, the headline, and a rule. */
function status(player: Player, width: number): Image {
  const { sea } = player
  const isSwimming = sea.phase === 'swimming'
  const color = secondsLeft(sea) <= 3 ? '#ff6b7d' : COLORS.gold
  const seconds = isSwimming ? label(`${secondsLeft(sea)}`, 100, color) : emptyImage
  const left = rectangle(isSwimming ? (width * sea.ticksLeft) / TICKS.swimming : 0, 20, 'solid', color)
  return above(
    spread(label(roundInWords(sea), 46, COLORS.white), seconds, space(width, 116)),
    spread(left, emptyImage, rectangle(width, 20, 'solid', COLORS.panel)),
    overlay(within(width, label(headline(player), 46, COLORS.white)), space(width, 84)),
    overlay(label(reminder(sea), 32, COLORS.grey), space(width, 44)),
  )
}

/** The best penguins. Mine takes the last line if it is not among them. */
function leaderboard(player: Player, width: number, lines: number): Image {
  const { sea, me } = player
  const best = sea.penguins.toSorted((a, b) => b.fish - a.fish).slice(0, lines)
  const mine = penguinOf(sea, me)
  const listed = mine === undefined || best.includes(mine) ? best : best.with(-1, mine)
  const heading = overlay(
    label(best.length === 0 ? '' : `${sea.penguins.length} playing`, 32, COLORS.grey),
    space(width, LINE),
  )
  return above(emptyImage, heading, ...listed.map((penguin) => entry(player, penguin, width)))
}

function entry(player: Player, penguin: Penguin, width: number): Image {
  const color = penguin.world === player.me ? COLORS.gold : COLORS.white
  const place = overlay(label(`${placeOf(player.sea, penguin)}`, 30, COLORS.grey), space(80, 0))
  const name = within(width - 290, label(nameOf(penguin), 36, color))
  const who = row(14, place, scale(3, posesFor(player, penguin).standing), name)
  const fish = row(12, label(`${penguin.fish}`, 36, color), scale(3, FISH), space(6, 0))
  return overlay(spread(who, fish, rectangle(width, LINE - 6, 'solid', COLORS.panel)), space(width, LINE))
}

/** What lies over the sea: the rules before a game, and the winners after one. */
function banner(player: Player): Image {
  if (player.sea.phase === 'waiting') return card([MY_POSES.standing], 'Floes', RULES)
  if (player.sea.phase !== 'podium') return emptyImage
  const winners = leaders(player.sea).slice(0, 4)
  const pose = player.sea.ticksLeft % 6 < 3 ? 'cheering' : 'standing'
  const figures = winners.map((penguin) => above(CROWN, posesFor(player, penguin)[pose]))
  return card(figures, winnerInWords(player.sea), catchInWords(player.sea))
}

const catchInWords = (sea: Sea): readonly string[] =>
  leaders(sea)
    .slice(0, 1)
    .map(({ fish }) => `with ${fish} fish`)

function card(figures: readonly Image[], title: string, lines: readonly string[]): Image {
  const content = above(
    space(720, 20),
    scale(12, row(2, ...figures)),
    overlay(within(720, label(title, 84, COLORS.night)), space(0, 140)),
    ...lines.map((line) => overlay(label(line, 40, COLORS.panel), space(0, 62))),
    space(0, 10),
  )
  return plate(content, 16, COLORS.ice)
}
