import { nameKey } from '../../core/text/names.js'
import type { Room } from './room.js'

/** Codes have no vowels, so that they spell no words, and no letters that are easily misread. */
const CODE_LETTERS = 'BCDFGHJKMNPQRSTVWXZ'

/** Finds the rooms that go on: by code, by name, or as the oldest that is open. */
export class Directory {
  private readonly byCode = new Map<string, Room>()
  private readonly byName = new Map<string, Room>()
  /** Each game's rooms that have no name, oldest first. */
  private readonly unnamed = new Map<string, Set<Room>>()

  size(): number {
    return this.byCode.size
  }

  all(): readonly Room[] {
    return [...this.byCode.values()]
  }

  add(room: Room): void {
    const { game, room: name, code } = room.header
    this.byCode.set(nameKey(code), room)
    if (name !== null) this.byName.set(keyOf(game, name), room)
    else this.unnamed.set(game, (this.unnamed.get(game) ?? new Set<Room>()).add(room))
  }

  remove(room: Room): void {
    const { game, room: name, code } = room.header
    if (this.withCode(code) === room) this.byCode.delete(nameKey(code))
    if (name !== null && this.byName.get(keyOf(game, name)) === room) this.byName.delete(keyOf(game, name))
    this.unnamed.get(game)?.delete(room)
  }

  withCode(code: string): Room | undefined {
    return this.byCode.get(nameKey(code))
  }

  /** The room of `game` that has this name, or else this code. */
  find(game: string, nameOrCode: string): Room | undefined {
    const coded = this.withCode(nameOrCode)
    return this.byName.get(keyOf(game, nameOrCode)) ?? (coded?.header.game === game ? coded : undefined)
  }

  oldestOpen(game: string): Room | undefined {
    for (const room of this.unnamed.get(game) ?? []) if (room.moment().open) return room
    return undefined
  }

  /** A code that is neither a code nor a name of any room of `game`. It has four letters until those grow scarce. */
  freshCode(game: string): string {
    for (let attempt = 0; ; attempt++) {
      const draws = crypto.getRandomValues(new Uint16Array(4 + Math.floor(attempt / 8)))
      const code = Array.from(draws, (draw) => CODE_LETTERS[draw % CODE_LETTERS.length]).join('')
      if (this.withCode(code) === undefined && this.find(game, code) === undefined) return code
    }
  }
}

const keyOf = (game: string, name: string): string => `${game}/${nameKey(name)}`
