// The script of a game's page. The server compiles it with the game's own world.ts or page.ts.
import { parseAddress, pathTo } from '../../../../core/wire/address.js'
import { kindOf } from '../../../../core/kind.js'
import { make } from '../../../../world/browser/dom.js'
import { type PageServices, services, type Inspector, type Subject } from '../../../../world/browser/options.js'
import { recall, remember } from '../../../../world/browser/storage.js'
import { dialSocket } from '../../../../world/runtime/net/socket.js'
import type { LinkStatus } from '../../../../world/runtime/net/uplink.js'
import { anotherRoom, pathToRoom, queryWithout, showAddress, wantsAnotherRoom } from './address.js'
import { makeBar } from './bar.js'
import { namesFor, type Player, playersFor } from './players.js'
import { makePlayerPane, type PlayerPane, showError } from './player-pane.js'
import { addBot, locateFault } from './server.js'
import type { PageSettings } from './settings.js'
import { problemWithName } from '../../../../core/text/names.js'
import { askVisitor, knownVisitor, type Visitor } from './sign-in.js'
import './game.css'

/** Adds the run panel to `element`. It gives the way to inspect the world of the player with each number. */
export type AttachPanel = (
  element: HTMLElement,
  page: {
    readonly game: string
    readonly names: readonly string[]
    readonly restart: (player: number) => void
    readonly focus: (player: number) => void
  },
) => (player: number, subject: Subject) => Inspector

/** Fills the page with `program`: a world, several worlds, an image, or the function that a page.ts exports. */
export function startGamePage(program: unknown, settings: PageSettings, attachPanel?: AttachPanel): void {
  const isPicture = kindOf(program) === 'Image'
  const shown = isPicture ? { ...settings, hosted: false, register: undefined } : settings
  const seats = make('main', { className: 'seats' })
  document.body.classList.add('game')
  document.body.append(make('div', { className: 'below' }, seats))

  const run = async (): Promise<void> =>
    runPage(seats, playersFor(program, settings.worlds), shown, isPicture ? undefined : attachPanel)
  run().catch((error: unknown) => showError(seats, error, { [services]: servicesFor(settings) }))
}

async function runPage(
  element: HTMLElement,
  players: readonly Player[],
  settings: PageSettings,
  attachPanel: AttachPanel | undefined,
): Promise<void> {
  const { game, title, mode, room, nameLength } = settings
  const register = settings.register ?? (settings.hosted ? location.origin + pathTo(game) : undefined)
  const address = register ?? players[0]?.register
  let seats: readonly PlayerPane[] = []
  let visitor = knownVisitor()

  const isOwnUniverse = settings.hosted && settings.register === undefined
  const bar = makeBar({
    title,
    origin: originOf(address),
    addBot: isOwnUniverse && settings.hasBot ? (code) => addBot(game, code, visitor.password) : undefined,
    refocus: () => seats[0]?.focus(),
    leave: () => void leaveAll().then(() => mode === 'serve' && location.assign('/')),
  })
  document.body.prepend(bar.element)
  const leaveAll = (): Promise<unknown> => Promise.all(seats.map((seat) => seat.leave()))
  const ask = (asksName: boolean, asksPassword: boolean, problem?: string): Promise<Visitor> =>
    askVisitor(element, visitor, { title, nameLength, asksName, asksPassword, problem })

  if (settings.isShared) {
    const isNameless = (settings.name ?? visitor.name) === undefined && players.some(({ name }) => name === undefined)
    const lacksName = isNameless && address !== undefined
    const lacksPassword = settings.needsPassword && visitor.password === undefined
    if (lacksName || lacksPassword) visitor = await ask(lacksName, lacksPassword)
  }
  const tooLong = isOwnUniverse && settings.name === undefined && problemWithName(visitor.name ?? '', nameLength)
  if (tooLong) visitor = await ask(true, false, tooLong)
  const names = namesFor(players, settings.name ?? visitor.name, settings.defaultName)
  const links = {
    anotherRoom: isOwnUniverse ? anotherRoom(game) : undefined,
    allGames: mode === 'serve' ? '/' : undefined,
  }
  const isHopeless = isOwnUniverse && problemWithName(room ?? '', nameLength) !== undefined
  const elsewhere = wantsAnotherRoom()
  const restart = (player: number): void => void seats[player]?.play()
  const focus = (player: number): void => seats[player]?.focus()
  const inspect = attachPanel?.(element.parentElement ?? element, { game, names, restart, focus })

  /** Once the player has a place, the address names its room, and the join page offers the way back to it. */
  function follow(status: LinkStatus): void {
    bar.show(status)
    if (status.phase !== 'connected' || status.door === undefined || status.door === 'refused') return
    remember('localStorage', 'room', status.welcome.code)
    remember('sessionStorage', 'name', visitor.name)
    // Under `run` each save ends every room, and several players may be in several rooms.
    if (mode === 'serve' && isOwnUniverse && players.length === 1)
      showAddress(pathToRoom(status.welcome), queryWithout('new'))
  }

  /** Seats everybody. It gives the universe's words if that turns out to want another password. */
  const seatAll = (): Promise<string> =>
    new Promise((wrongPassword) => {
      seats = players.map(({ page }, number) => {
        const onStatus = (status: LinkStatus): void => {
          if (number === 0) follow(status)
          if (status.phase === 'ended' && status.cause === 'password') wrongPassword(status.reason)
        }
        const from: PageServices = {
          ...servicesFor(settings),
          elsewhere,
          lastRoom: recall('localStorage', 'room'),
          inspect: inspect && ((subject) => inspect(number, subject)),
        }
        const options = { register, room, name: names[number], password: visitor.password, onStatus, [services]: from }
        const label = players.length > 1 ? names[number] : undefined
        return makePlayerPane(page, options, { label, isHopeless, ...links })
      })
      element.replaceChildren(...seats.map((seat) => seat.element))
      for (const seat of seats) void seat.play()
      if (address !== undefined) bar.seated()
      seats[0]?.focus()
    })

  for (;;) {
    const problem = await seatAll()
    await leaveAll()
    visitor = await ask(false, true, problem)
  }
}

const servicesFor = ({ game, version, hosted, relay }: PageSettings): PageServices => ({
  // A world that runs alone may be set up by its query. The way back to a room has none.
  version: game + version + (hosted ? '' : location.search),
  dial: relay ? dialSocket(location.origin) : undefined,
  locate: (fault) => locateFault(game, fault),
})

/** Where the links to a universe's rooms lead. A Racket universe has none. */
function originOf(register: string | undefined): string | undefined {
  const address = register === undefined ? undefined : parseAddress(register)
  return address?.kind === 'teachpack' ? address.origin : undefined
}
