// The two threads of published games. Each is started when it is first needed, and again if it has ended.
import { compileEditorModules, compileSandboxed } from '../../compile/node/editor-code.js'
import { MEGABYTE } from '../../editor/project/calls.js'
import type { Limits } from '../../universe/room/limits.js'
import type { EngineScripts } from './engine/engine.js'
import { LARGEST_ANSWER } from './engine/machine.js'
import type { ServerCalls } from './lane/calls.js'
import { Lane, LaneEnded } from './lane/lane.js'
import type { PublishLimits } from './limits.js'

export type Speed = 'quick' | 'slow'

export interface LanesOptions extends Pick<ServerCalls, 'news' | 'left'> {
  readonly limits: Limits & PublishLimits
  readonly password: string | undefined
  ended(speed: Speed, why: string): void
}

export const engineScripts = async (): Promise<EngineScripts> => ({
  library: await compileSandboxed('classroom/published/engine/inside/main'),
  modules: await compileEditorModules(),
})

export class Lanes {
  private readonly lanes = new Map<Speed, Promise<Lane>>()
  private scripts: Promise<EngineScripts> | undefined
  private isClosed = false

  constructor(private readonly options: LanesOptions) {}

  get(speed: Speed): Promise<Lane> {
    if (this.isClosed) return Promise.reject(new LaneEnded())
    const lane = this.lanes.get(speed) ?? this.start(speed)
    this.lanes.set(speed, lane)
    return lane
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all([...this.lanes.values()].map(async (lane) => (await lane).end()))
  }

  private async start(speed: Speed): Promise<Lane> {
    const { options } = this
    const { limits, password } = options
    const settings = {
      isQuick: speed === 'quick',
      scripts: await (this.scripts ??= engineScripts()),
      limits: { ...limits, rooms: limits.studentRooms, backlog: Math.min(limits.backlog, LARGEST_ANSWER * 2) },
      password,
      stepMilliseconds: limits.publishedStepMilliseconds,
      roomBytes: limits.roomMegabytes * MEGABYTE,
      diskBytes: (limits.studentMegabytes * MEGABYTE) / limits.games,
    }
    return new Lane(settings, {
      ...options,
      ended: (why) => {
        this.lanes.delete(speed)
        if (why !== undefined) options.ended(speed, why)
      },
    })
  }
}
