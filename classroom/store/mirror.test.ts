import { expect, onTestFinished, test, vi } from 'vitest'
import { memoryStore } from '../../test-support/memory-store.js'
import { chat } from '../../test-support/network.js'
import { acceptChannel } from '../../universe/room/accept.js'
import { Host } from '../../universe/room/host.js'
import { limitsWith } from '../../universe/room/limits.js'
import { runnerOf } from '../../universe/runner.js'
import { MirroredStore } from './mirror.js'

test('a world that is away is not given up while the database is, since it could not come back', () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] })
  const store = new MirroredStore(memoryStore(), () => {})
  const host = new Host({ game: '', runner: runnerOf(chat), limits: limitsWith(), store, onReport() {} })
  onTestFinished(() => {
    host.close()
    vi.useRealTimers()
  })
  const hello = { version: 1, name: 'Ada', token: 'a token of sixteen or more', received: null }
  acceptChannel(host, hello, { write() {}, close() {} }).closed()

  store.setTrouble('the database is out of reach', host)
  vi.advanceTimersByTime(600_000)
  expect(host.usage().worlds).toBe(1)
  store.setTrouble(undefined, host)
  vi.advanceTimersByTime(60_000)
  expect(host.usage().worlds).toBe(0)
})
