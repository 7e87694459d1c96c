// Where reload states are kept between one page's going and the next one's coming. Each is taken once. So a duplicated
// tab, which copies the storage of a page that is still there, finds none to take and is a new world.
import { makeSecret } from '../../core/text/names.js'
import { type ReloadState, reloadStateText, readReloadState } from './reload-state.js'
import { services, type PageOptions } from './options.js'
import { recall, remember } from './storage.js'

export interface Reloadable {
  /** The address of its universe, if it has one. */
  readonly register: string | undefined
  /** The world as it is now. */
  save(): ReloadState
  /** Stops it, because the page is going. */
  putAside(): void
  mayGoOnFrom(reloadState: ReloadState): boolean
}

export interface Exchange {
  /** What the last page left for this world. */
  readonly found: ReloadState | undefined
  /** The world has changed. */
  readonly changed: () => void
}

/** The worlds on a page are told apart by number. These numbers are in use. */
const inUse = new Set<number>()

/** How many milliseconds a hidden tab's reload state may be behind. */
const LAG = 200

/** Takes the reload state that is there for a world, and until `signal` aborts, keeps one for the next page. */
export function exchangeReloadStates(world: Reloadable, signal: AbortSignal): Exchange {
  let number = 0
  while (inUse.has(number)) number++
  inUse.add(number)
  const name = `world.${number}`
  let timer: ReturnType<typeof setTimeout> | undefined
  let hasGone = false

  /** A browser may discard a hidden tab with no warning, so such a tab keeps a draft. */
  function keepDraft(): void {
    timer = undefined
    if (hasGone) return
    const isNeeded = document.hidden && !signal.aborted
    remember('sessionStorage', name, isNeeded ? reloadStateText({ ...world.save(), isDraft: true }) : undefined)
  }

  function go(): void {
    hasGone = true
    world.putAside()
    store(name, { ...world.save(), id: makeSecret() })
  }

  addEventListener('pagehide', go, { signal, once: true })
  for (const type of ['visibilitychange', 'freeze']) document.addEventListener(type, keepDraft, { signal })
  // The Back button may bring this very page back from the browser's cache, with its world put aside.
  addEventListener('pageshow', ({ persisted }) => persisted && location.reload(), { signal })
  signal.addEventListener('abort', () => {
    inUse.delete(number)
    clearTimeout(timer)
    keepDraft()
  })
  return {
    found: take(name, world),
    changed() {
      if (document.hidden && !signal.aborted) timer ??= setTimeout(keepDraft, LAG)
    },
  }
}

function store(name: string, reloadState: ReloadState): void {
  const text = reloadStateText(reloadState)
  // With no room for the state, the link alone still lets the next page say goodbye.
  if (!remember('sessionStorage', name, text))
    remember('sessionStorage', name, reloadStateText({ ...reloadState, moment: undefined }))
  // The tab may be closing, so a place in a room is also left where the browser's other tabs find it.
  if (reloadState.rooms !== undefined && reloadState.uplink !== undefined)
    remember('localStorage', `left.${reloadState.register}`, text)
}

function take(name: string, world: Reloadable): ReloadState | undefined {
  const stored = readReloadState(recall('sessionStorage', name))
  remember('sessionStorage', name, undefined)
  const isTaken = stored?.id !== undefined && stored.id === recall('localStorage', 'taken')
  const own = isTaken || (stored?.isDraft && !wasLost()) ? undefined : stored
  const left = readReloadState(recall('localStorage', `left.${world.register}`))
  const found = [own, left].find((each) => each !== undefined && world.mayGoOnFrom(each)) ?? own
  if (found?.id === left?.id) remember('localStorage', `left.${world.register}`, undefined)
  if (found !== own) remember('localStorage', 'taken', found?.id)
  return found
}

/** How this page was come to: 'navigate', 'reload' or 'back_forward'. */
export const arrival = (): string | undefined =>
  (performance.getEntriesByType('navigation')[0] as PerformanceNavigationTiming | undefined)?.type

/** Whether this page takes the place of one that ended with no word. If not, a draft is a copy of a living tab's. */
const wasLost = (): boolean => ('wasDiscarded' in document && document.wasDiscarded === true) || arrival() === 'reload'

/** Text that differs whenever the game, the player or the code does. Our own server knows the last for certain. */
export function identityOf(clauses: object, { register, name, room, [services]: from }: PageOptions): string {
  if (from?.version !== undefined) return JSON.stringify([register, name, from.version])
  return JSON.stringify([location.pathname, register, name, [room, ...Object.values(clauses).map(String)]])
}
