// Notices within five seconds that a channel has died in silence. It only says so, and leaves hanging up to the
// transport's own, slower ping: a long message on a slow network is silence too.

export interface Heartbeat {
  /** Something has come from the server. */
  heard(): void
  stop(): void
}

export interface HeartbeatEvents {
  ping(): void
  fellSilent(): void
  cameBack(): void
}

/** Silence is counted in beats of this many milliseconds, so that a page which was itself held up blames nobody. */
const BEAT = 500
const BEATS_TO_PING = 4
const BEATS_TO_SILENCE = 9

export function startHeartbeat(events: HeartbeatEvents): Heartbeat {
  let beats = 0
  const timer = setInterval(() => {
    beats++
    if (beats % BEATS_TO_PING === 0) events.ping()
    if (beats === BEATS_TO_SILENCE) events.fellSilent()
  }, BEAT)
  return {
    heard() {
      const wasSilent = beats >= BEATS_TO_SILENCE
      beats = 0
      if (wasSilent) events.cameBack()
    },
    stop: () => clearInterval(timer),
  }
}
