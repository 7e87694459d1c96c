import { type Channel, frameText, type Listener } from '../../core/wire/frames.js'
import type { Farewell } from './member.js'

/** Hangs up. With no farewell, the world tries again. */
export function turnAway(channel: Channel, farewell?: Farewell): Listener {
  if (farewell !== undefined) channel.write(frameText(['bye', farewell.cause, farewell.reason]))
  channel.close()
  return { heard() {}, closed() {} }
}
