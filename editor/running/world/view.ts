// The screen, the controls and the notices of a world that is in a worker. They are those of any other page.
import { messageOf } from '../../../core/text/show.js'
import { withoutServer } from '../../../core/wire/room-words.js'
import { attachControls } from '../../../world/browser/controls.js'
import type { Size } from '../../../world/browser/fit.js'
import { makeNarrator } from '../../../world/browser/narrator.js'
import { makeNotices } from '../../../world/browser/notices.js'
import type { Outline } from '../../../world/browser/outline.js'
import { makeScreen } from '../../../world/browser/screen.js'
import type { Speaker } from '../../../world/browser/speaker.js'
import type { WorldEvent } from '../../../world/step.js'
import type { Remote } from '../../sandbox/calls.js'
import type { Parcel } from '../../sandbox/parcel.js'
import { lazily } from '../../workbench/later.js'
import type { WorldCalls, WorldEditor } from './calls.js'

export interface View extends Pick<WorldEditor, 'show' | 'say' | 'play' | 'hush' | 'status' | 'refused'> {
  /** The room that the world has, if it has asked to know. */
  room(): Size | undefined
  /** Until this is called, it is silent and has no mute button. */
  addSpeaker(parcel: Parcel): void
}

const speakers = lazily(() => import('./parcel-speaker.js'))

/** A sound that has waited longer than this for the speaker to arrive is dropped. */
const STALE_MS = 1000

interface Lives {
  /** A bot has none. */
  readonly controls: AbortSignal | undefined
  readonly onPage: AbortSignal
}

export function makeView(element: HTMLElement, outline: Outline, worker: Remote<WorldCalls>, lives: Lives): View {
  /** Whether the state changes is known only later, so Tab always leaves the world. */
  function send(event: WorldEvent): boolean {
    void worker.input.asEvent(event)
    return false
  }
  function room(): Size | undefined {
    const size = outline.onResize === undefined ? undefined : screen.room()
    return size !== undefined && size.width > 1 && size.height > 1 ? size : undefined
  }
  function resized(): void {
    const size = room()
    if (size !== undefined) send({ type: 'resize', ...size })
  }

  const screen = makeScreen(element, outline, { resized, failed: reportError }, lives.onPage)
  const narrator = makeNarrator(screen.canvas)
  const notices = makeNotices(screen.stage)
  if (lives.controls !== undefined) attachControls(outline, screen, send, lives.controls)
  let shown: ImageBitmap | undefined
  let askedFor = devicePixelRatio
  let speaker: Promise<Speaker | void> | undefined

  return {
    room,
    show({ width, height, bitmap }, aloud) {
      shown?.close()
      shown = bitmap
      screen.show({
        width,
        height,
        paint(context, ratio) {
          context.drawImage(bitmap, 0, 0, context.canvas.width, context.canvas.height)
          if (ratio !== askedFor) void worker.paintAt.asEvent((askedFor = ratio))
        },
      })
      narrator.describe(async () => String(await worker.describe()), aloud)
    },
    say: (speech) => narrator.say(speech),
    addSpeaker(parcel) {
      const complain = (text: string): void => notices.passing(text)
      speaker = speakers().then(
        ({ speakerFor }) => speakerFor(parcel, screen.view, complain, lives.onPage),
        (error: unknown) => complain(`There is no sound. ${messageOf(error)}`),
      )
    },
    play(sounds) {
      const due = performance.now() + STALE_MS
      void speaker?.then((it) => performance.now() < due && it?.play(sounds))
    },
    hush: () => void speaker?.then((it) => it?.hush()),
    refused: (reason) => notices.passing(withoutServer(reason)),
    status(status) {
      notices.link(status.phase === 'waiting' ? { ...status, reason: withoutServer(status.reason) } : status)
      const isTrouble = status.phase === 'ended' && (status.cause !== 'dropped' || lives.controls?.aborted !== true)
      if (isTrouble) notices.lasting(withoutServer(status.reason), 'plain')
    },
  }
}
