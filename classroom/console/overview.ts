// The overview, put together from what each game says. One that is held up does not hold up the console.
import { type GameTab, type Headcount, type Overview, PAGE, type RoomCard } from './api.js'
import type { ConsoleGame } from './console-game.js'
import type { Filter, Survey } from './desk.js'
import { putLast } from './put-last.js'

const NOBODY: Headcount = { connected: 0, away: 0, left: 0 }
const NOTHING: Survey = {
  rooms: 0,
  found: 0,
  headcount: NOBODY,
  away: [],
  stored: { stale: 0, resumable: 0, sleeping: 0, unused: 0 },
  isReading: false,
}

/** How many answers are remembered. */
const MOST_KEPT = 200

export class Overviews {
  private readonly answers = new Map<string, unknown>()

  constructor(private readonly games: () => readonly ConsoleGame[]) {}

  async headcount(): Promise<Headcount> {
    const ofGame = (game: ConsoleGame): Promise<Headcount> => this.latest(game, [], () => game.ask('headcount'), NOBODY)
    return total(NOBODY, await Promise.all(this.games().map(ofGame)))
  }

  /** One page of the rooms of one game, or of all. */
  async overview(filter: Filter, only: string | undefined, wantedPage: number): Promise<Omit<Overview, 'stuck'>> {
    const all = await Promise.all(
      this.games().map(async (game) => ({
        game,
        ...(await this.latest(game, [filter], () => game.ask('survey', filter), NOTHING)),
      })),
    )
    const shown = all.filter(({ game }) => game.name === (only ?? game.name))
    const found = shown.reduce((sum, survey) => sum + survey.found, 0)
    const pages = Math.max(1, Math.ceil(found / PAGE.rooms))
    const page = Math.min(Math.max(wantedPage, 1), pages)
    const onPage = Math.min(PAGE.rooms, found - (page - 1) * PAGE.rooms)

    // Where the page starts, counted from the first room of the game at hand.
    let start = (page - 1) * PAGE.rooms
    const cards = shown.map(({ game, found }): Promise<readonly RoomCard[]> => {
      const [from, to] = [Math.max(start, 0), Math.min(start + PAGE.rooms, found)]
      start -= found
      if (from >= to) return Promise.resolve([])
      return this.latest(game, [filter, page], () => game.ask('cards', filter, from, to, onPage), [])
    })
    const rooms = (await Promise.all(cards)).flat().toSorted((a, b) => rank(a) - rank(b))
    return {
      games: tabsOf(all),
      stored: total(
        NOTHING.stored,
        shown.map(({ stored }) => stored),
      ),
      headcount: total(
        NOBODY,
        all.map(({ headcount }) => headcount),
      ),
      away: all.flatMap(({ away }) => away).slice(0, PAGE.away),
      rooms,
      page,
      pages,
      isReading: shown.some(({ isReading }) => isReading),
    }
  }

  /** A game's answer; or, while it is held up, its last answer to the same question. */
  private async latest<T>(
    game: ConsoleGame,
    question: readonly unknown[],
    ask: () => Promise<T>,
    otherwise: T,
  ): Promise<T> {
    const key = JSON.stringify([game.name, game.server, ...question])
    const answer = (await game.unlessHeldUp(ask)) ?? (this.answers.get(key) as T | undefined) ?? otherwise
    putLast(this.answers, key, answer, MOST_KEPT)
    return answer
  }
}

/** One for each game, on however many servers it is. */
function tabsOf(surveys: readonly { readonly game: ConsoleGame; readonly rooms: number }[]): readonly GameTab[] {
  const tabs = new Map<string, GameTab>()
  for (const { game, rooms } of surveys) {
    const { name, title } = game
    const known = tabs.get(name)
    tabs.set(name, { name, title, rooms: rooms + (known?.rooms ?? 0), trouble: known?.trouble ?? game.trouble() })
  }
  return [...tabs.values()]
}

const rank = ({ status }: RoomCard): number => (status === 'ended' ? 1 : 0)

function total<K extends string>(
  zero: Readonly<Record<K, number>>,
  parts: readonly Readonly<Record<K, number>>[],
): Record<K, number> {
  const sums = (Object.keys(zero) as K[]).map((key) => [key, parts.reduce((sum, part) => sum + part[key], 0)])
  return Object.fromEntries(sums) as Record<K, number>
}
