// The server's end of a thread of published games.
import { Worker } from 'node:worker_threads'
import type { BirpcReturn } from 'birpc'
import { inPackage } from '../../../compile/node/installation.js'
import { PlainError } from '../../../core/text/plain-error.js'
import { messageOf } from '../../../core/text/show.js'
import type { Channel } from '../../../core/wire/frames.js'
import type { Usage } from '../../../universe/room/host.js'
import type { TextListener } from '../../../universe/server/socket-channel.js'
import { connectCalls } from '../../process/calls.js'
import { type LaneCalls, type LaneSettings, pipeOf, type ServerCalls } from './calls.js'

const THREAD = inPackage('dist/classroom/published/lane/thread.js')

/** QuickJS's deepest recursion needs more of the thread's stack than is usual. */
const RESOURCES = { maxOldGenerationSizeMb: 1024, stackSizeMb: 16 }

/** A thread is asked this often whether it is there. It is ended after so many asks, and ten steps, with no answer. */
const PINGS = { everyMs: 1000, most: 20 }

export class LaneEnded extends PlainError {
  constructor() {
    super('The server is starting its published games again. Try once more.')
  }
}

export interface LaneEvents extends Pick<ServerCalls, 'changed' | 'news' | 'left'> {
  /** The thread has gone, and its games are no longer open. `why` is undefined if it was asked to. */
  ended(why: string | undefined): void
}

/** One thread, from its start to its end. */
export class Lane {
  readonly calls: BirpcReturn<LaneCalls, ServerCalls>
  private readonly worker: Worker
  private readonly channels = new Map<number, Channel>()
  private count = 0
  private why: string | undefined = 'It ended by itself.'

  constructor(settings: LaneSettings, events: LaneEvents) {
    this.worker = new Worker(THREAD, { workerData: settings, resourceLimits: RESOURCES, env: {} })
    this.calls = connectCalls<LaneCalls, ServerCalls>(pipeOf(this.worker), {
      changed: (name, change) => events.changed(name, change),
      news: (name, news) => events.news(name, news),
      left: (name, stopped) => events.left(name, stopped),
      write: (number, frame) => this.channels.get(number)?.write(frame),
      hangUp: (number, discard) => this.channels.get(number)?.close(discard),
    })

    let unanswered = 0
    const most = PINGS.most + (settings.stepMilliseconds * 10) / PINGS.everyMs
    const pinging = setInterval(() => {
      if (++unanswered > most) void this.end('It had stopped answering.')
      this.calls.ping().then(
        () => (unanswered = 0),
        () => {},
      )
    }, PINGS.everyMs)

    this.worker.on('error', (error) => (this.why = messageOf(error)))
    this.worker.on('exit', () => {
      clearInterval(pinging)
      events.ended(this.why)
      void this.calls.$rejectPendingCalls(({ reject }) => reject(new LaneEnded()))
      // Their worlds dial again.
      for (const channel of this.channels.values()) channel.close()
    })
  }

  relay(name: string, hello: unknown, channel: Channel, others: Usage): TextListener {
    const number = this.count++
    this.channels.set(number, channel)
    void this.calls.hello.asEvent(name, number, hello, others)
    return {
      heardText: (frame) => void this.calls.frame.asEvent(number, frame),
      closed: () => {
        this.channels.delete(number)
        void this.calls.closed.asEvent(number)
      },
    }
  }

  async end(why?: string): Promise<void> {
    this.why = why
    await this.worker.terminate()
  }
}
