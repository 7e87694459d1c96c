// Nobody hears of an event before it is stored. A host writes its frames as if it were, and here they wait until it is.
import type { Channel } from '../../core/wire/frames.js'
import type { Commits } from '../database/commits.js'

/** These say nothing of the game, so they need not wait for a database that is away. */
const NEWSLESS = /^\["(status|pong)"/

/** This one repeats what earlier frames have said, so it waits only for those. */
const WAIT = '["wait"'

export function gated(channel: Channel, commits: Commits): Channel {
  let held = 0
  return {
    write(frame) {
      if (commits.trouble !== undefined && !commits.ended.aborted)
        if (NEWSLESS.test(frame) || (held === 0 && frame.startsWith(WAIT))) return channel.write(frame)
      held++
      commits.after(() => {
        held--
        channel.write(frame)
      })
    },
    close: (discard) => commits.after(() => channel.close(discard)),
  }
}
