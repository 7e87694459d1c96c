// The threads of published games. Each is started when it is first needed, and again if it has ended.
import { availableParallelism } from 'node:os'
import { compileEditorModules, compileSandboxed } from '../../compile/node/editor-code.js'
import { MEGABYTE } from '../../editor/project/calls.js'
import type { Limits } from '../../universe/room/limits.js'
import type { EngineScripts } from './engine/engine.js'
import { LARGEST_ANSWER } from './engine/machine.js'
import type { ServerCalls } from './lane/calls.js'
import { Lane, LaneEnded } from './lane/lane.js'
import type { PublishLimits } from './limits.js'

export type Speed = 'quick' | 'slow'

/** There is one slow lane. The quick ones are numbered. */
export type LaneName = 'slow' | number

const QUICK_LANES = Math.min(availableParallelism(), 4)

/** So many games in a row go to one quick lane, so that a few games need only one. */
const IN_A_ROW = 10

export interface LanesOptions extends Pick<ServerCalls, 'changed' | 'news' | 'left'> {
  readonly limits: Limits & PublishLimits
  readonly password: string | undefined
  ended(name: LaneName, why: string): void
}

export const engineScripts = async (): Promise<EngineScripts> => ({
  library: await compileSandboxed('classroom/published/engine/inside/main'),
  modules: await compileEditorModules(),
})

export class Lanes {
  private readonly lanes = new Map<LaneName, Promise<Lane>>()
  private scripts: Promise<EngineScripts> | undefined
  private isClosed = false
  private placed = 0

  constructor(private readonly options: LanesOptions) {}

  /** Where the next game to be opened goes. */
  choose(speed: Speed): LaneName {
    return speed === 'slow' ? speed : Math.floor(this.placed++ / IN_A_ROW) % QUICK_LANES
  }

  get(name: LaneName): Promise<Lane> {
    if (this.isClosed) return Promise.reject(new LaneEnded())
    const lane = this.lanes.get(name) ?? this.start(name)
    this.lanes.set(name, lane)
    return lane
  }

  async close(): Promise<void> {
    this.isClosed = true
    await Promise.all([...this.lanes.values()].map(async (lane) => (await lane).end()))
  }

  private async start(name: LaneName): Promise<Lane> {
    const { options } = this
    const { limits, password } = options
    const settings = {
      isQuick: name !== 'slow',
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
        this.lanes.delete(name)
        if (why !== undefined) options.ended(name, why)
      },
    })
  }
}
