// Decides when a world is drawn: at most once a frame, and only after a change. Its sounds wait for no frame.
import * as E from 'fp-ts/lib/Either.js'
import type { Image } from '../../core/kind.js'
import type { Fault } from '../../core/program/fault.js'
import { wiringOf } from '../../core/program/program.js'
import { messageOf } from '../../core/text/show.js'
import type { AnyWorld } from '../program.js'
import { drawWorld } from '../draw.js'
import { soundsOfChange } from '../play.js'
import { sayChange, type Speech } from '../say.js'
import type { Sound } from '../sound/sound.js'
import { type WorldMoment } from '../step.js'
import { oncePerFrame } from './dom.js'

/** Where a world's pictures, words and sounds go. */
export interface Outlet {
  /** With `aloud`, a screen reader says what the picture shows. */
  show(picture: Image, aloud: boolean): void
  say(speech: Speech): void
  play(sounds: readonly Sound[]): void
  /** Stops the sounds that are playing. */
  hush(): void
}

export interface Display {
  /** Plays the sounds of the step that led to `moment`, which is about to be presented. The past is silent. */
  stepped(moment: WorldMoment<unknown>): void
  /** Has `moment` drawn at the next frame. With `aloud`, a screen reader says what it shows, unless the world has toSay. */
  present(moment: WorldMoment<unknown>, aloud: boolean): void
  /** Shows an earlier moment in place of the present; or, given none, the present again. */
  lookAt(moment?: WorldMoment<unknown>): void
  /** Draws without waiting for a frame, which a hidden tab never gets. */
  drawNow(): void
}

/** `pace` holds drawing back to the rate of the screen. */
export function makeDisplay(
  world: AnyWorld,
  outlet: Outlet,
  fail: (fault: Fault) => void,
  signal: AbortSignal,
  pace = oncePerFrame,
): Display {
  let latest: WorldMoment<unknown> | undefined
  let past: WorldMoment<unknown> | undefined
  let drawn: WorldMoment<unknown> | undefined
  let isNews = false

  function drawNow(): void {
    const moment = past ?? latest
    if (moment === undefined || signal.aborted) return
    if (drawn !== undefined && Object.is(drawn.state, moment.state) && drawn.status === moment.status) return
    const before = drawn ?? moment
    drawn = moment
    const picture = drawWorld(world, moment)
    if (E.isLeft(picture)) return fail(picture.left)
    outlet.show(picture.right, isNews && world.clauses.toSay === undefined)
    isNews = false
    const speech = sayChange(world, before, moment)
    if (E.isLeft(speech)) return fail(speech.left)
    outlet.say(speech.right)
  }
  const drawSoon = pace(drawNow)

  return {
    drawNow,
    stepped(moment) {
      if (latest === undefined || past !== undefined) return
      const sounds = soundsOfChange(world, latest, moment)
      if (E.isLeft(sounds)) fail(sounds.left)
      else if (sounds.right.length > 0) outlet.play(sounds.right)
    },
    present(moment, aloud) {
      latest = moment
      isNews ||= aloud
      drawSoon()
    },
    lookAt(moment) {
      past = moment
      if (past !== undefined) outlet.hush()
      drawSoon()
    },
  }
}

/** The fault of a picture that could not be painted, such as one that is too large. */
export const paintingFault = (world: AnyWorld, error: unknown): Fault => ({
  blame: 'program',
  clause: 'toDraw',
  message: `toDraw: ${messageOf(error).replace(/^toDraw: /, '')}`,
  stack: wiringOf(world).madeAt,
  handlerText: String(world.clauses.toDraw),
})
