// `teachpack bots`: headless worlds, and how each one ended.
import { describeFault, FaultError } from '../../core/program/fault.js'
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf, printable, printableLines, show } from '../../core/text/show.js'
import { type ConnectOptions, type Player, runHeadless } from '../../world/runtime/headless.js'
import type { LinkStatus } from '../../world/runtime/net/uplink.js'
import type { AnyWorld } from '../../world/program.js'
import { checkAddress } from './check-address.js'
import { findGame } from '../games/find.js'
import { loadWorld, locateFault } from '../../compile/node/load.js'
import { startMinding } from '../process/inside/minding.js'
import { COMMAND_SECONDS } from './step-limit.js'
import { closeOnInterrupt } from './terminal.js'

export interface BotFlags {
  readonly register?: string
  readonly count: number
  readonly speed: number
  readonly room?: string
  readonly name?: string
  readonly password?: string
}

/** A longer name is printed short. */
const LONGEST_LABEL = 100

/** About how many characters of a bot's last state are printed. */
const STATE_ROOM = 1000
const LEAST_STATE_ROOM = 60

/** Runs the bots until all have stopped, and says whether all of them ended well. */
export async function runBots(argument: string, flags: BotFlags): Promise<boolean> {
  // The guard alone would not do: stuck in a regular expression, this command could not even hear Ctrl+C.
  startMinding({ game: argument, stepSeconds: COMMAND_SECONDS, memoryMegabytes: Infinity, isCareful: false }, false)
  const game = findGame(argument)
  const file = game.bot ?? game.single
  if (file === undefined) throw new PlainError(`${printable(argument)} has no bot.ts.`)
  const bot = await loadWorld(file)
  const address = flags.register ?? bot.clauses.register
  if (address === undefined) throw new PlainError('Bots need a universe to join: give its address with --register.')
  const register = await checkAddress(address, game.name)

  const stem = flags.name ?? bot.clauses.name ?? 'Bot'
  const names = Array.from({ length: flags.count }, (_, at) => (flags.count === 1 ? stem : `${stem} ${at + 1}`))
  let stateRoom = STATE_ROOM
  const bots = names.map((name) => startBot(bot, { ...flags, register, name }, () => stateRoom))
  closeOnInterrupt(() => {
    // A whole crowd stops at once, and has no results to show.
    stateRoom = Math.max(LEAST_STATE_ROOM, STATE_ROOM / bots.length)
    return Promise.all(bots.map(({ player }) => player.close()))
  }, 130)
  return (await Promise.all(bots.map(({ endedWell }) => endedWell))).every(Boolean)
}

function startBot(
  bot: AnyWorld,
  options: ConnectOptions & { readonly name: string },
  stateRoom: () => number,
): { player: Player<unknown>; endedWell: Promise<boolean> } {
  const label = options.name.length > LONGEST_LABEL ? show(options.name, 20) : options.name
  const say = (words: string): string => printableLines(`${label}: ${words}`)
  let link: LinkStatus | undefined
  let dropped: Extract<LinkStatus, { phase: 'ended' }> | undefined

  const player = runHeadless(bot, {
    ...options,
    describe: (fault) => Promise.resolve(describeFault(locateFault(fault))),
    onRefusal: (reason) => console.error(say(reason)),
    onStatus: (status) => (link = status),
    onEnd: () => (dropped = link?.phase === 'ended' ? link : undefined),
  })
  const endedWell = player.done.then(
    (state) => {
      console.log(
        say(
          `${dropped === undefined ? 'stopped.' : `disconnected. ${dropped.reason}`} Final state: ${show(state, stateRoom())}`,
        ),
      )
      return dropped?.cause !== 'lost'
    },
    (error: unknown) => {
      console.error(say(error instanceof FaultError ? describeFault(locateFault(error.fault)) : messageOf(error)))
      return false
    },
  )
  return { player, endedWell }
}
