// Under `teachpack run`: guards the page's loops, reloads it on each save, and shows the mistakes that no running world
// can show, and that the command has stopped.
import { pathTo } from '../../../../core/wire/address.js'
import { describeFault, type Fault } from '../../../../core/program/fault.js'
import { DEFAULT_GUARD_SECONDS, guardLoopsByFlag, Overrun } from '../../../../core/program/guard.js'
import { locateFault } from '../../../site/game/page/server.js'
import type { PageSettings } from '../../../site/game/page/settings.js'
import './live.css'
import { LIVE_PATH, type LiveNews } from './news.js'
import { whenStalledPost } from './stall.js'

const read = (id: string): unknown => JSON.parse(document.getElementById(id)?.textContent ?? 'null')
const { game, stepSeconds = DEFAULT_GUARD_SECONDS } = read('settings') as PageSettings
const ownBuild = read('build')

// This script runs before the game's, so a loop at the top of a file is guarded too.
guardLoopsByFlag(stepSeconds)

const box = document.createElement('aside')
box.className = 'live-problems'
box.setAttribute('role', 'alert')

let fromServer: readonly string[] = []
let fromPage: readonly string[] = []
let isStopped = false

const STOPPED = `teachpack run has stopped, or cannot be reached.
Saving a file changes nothing here. Start the command again, and this page will reload by itself.`

const behind = document.createElement('p')
behind.hidden = true
behind.textContent = 'Until this is mended, the game above is your last version that could be built.'

function showProblems(): void {
  box.classList.toggle('stopped', isStopped)
  const problems = isStopped ? [STOPPED] : [...fromPage, ...fromServer]
  if (problems.length === 0) return box.remove()
  const hide = Object.assign(document.createElement('button'), { textContent: 'Hide', onclick: () => box.remove() })
  box.replaceChildren(
    hide,
    ...problems.map((textContent) => Object.assign(document.createElement('pre'), { textContent })),
    behind,
  )
  // Outside the body, which is the game's to fill.
  document.documentElement.append(box)
}

/** An error outside any handler, as at the top level of the student's file. */
async function showThrown(error: unknown): Promise<void> {
  const { message, stack = '' } = error instanceof Error ? error : { message: String(error) }
  const fault: Fault = { blame: 'program', clause: '', message: `Error: ${message}`, stack }
  const located = await locateFault(game, fault).catch(() => fault)
  fromPage = [describeFault(located)]
  showProblems()
}

addEventListener('error', ({ error }) => void (error !== null && fromPage.length === 0 && showThrown(error)))
addEventListener('unhandledrejection', ({ reason }) => void (reason instanceof Overrun && showThrown(reason)))

/** By then the guard has had its chance. */
const STALL_SECONDS = Math.ceil(stepSeconds * 2) + 3
const STALLED: Fault = {
  blame: 'program',
  clause: '',
  message: `The page has not answered for ${STALL_SECONDS} seconds. Unless a debugger has paused it, it may be in something that cannot be stopped, such as a regular expression. Mend that, close the tab and open the link again.`,
  stack: '',
}
whenStalledPost(STALL_SECONDS, `${pathTo(game)}/_locate`, JSON.stringify(STALLED))

const RETRY_MILLISECONDS = 500

// A browser allows a site only six connections, so a tab gives its own up while it is hidden.
let feed: EventSource | undefined
let retry: ReturnType<typeof setTimeout> | undefined
function listenWhileVisible(): void {
  feed?.close()
  clearTimeout(retry)
  if (document.hidden) return
  feed = new EventSource(LIVE_PATH)
  feed.onmessage = ({ data }: MessageEvent<string>) => {
    const news = JSON.parse(data) as LiveNews
    if (news.build !== ownBuild) return location.reload()
    isStopped = false
    fromServer = news.problems
    behind.hidden = news.isBehind !== true
    showProblems()
  }
  feed.onerror = () => {
    // The browser would give up for good at an error page, which a forwarded port answers with while nothing runs.
    feed?.close()
    retry = setTimeout(listenWhileVisible, RETRY_MILLISECONDS)
    if (isStopped) return
    isStopped = behind.hidden = true
    showProblems()
  }
}
document.addEventListener('visibilitychange', listenWhileVisible)
listenWhileVisible()
