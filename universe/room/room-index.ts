import { nameKey } from '../../core/text/names.js'
import type { Header } from '../journal/format.js'

/** What a room goes by. */
export interface Named {
  readonly header: Pick<Header, 'room' | 'code'>
}

/** Finds one game's rooms by code or by name. */
export class RoomIndex<R extends Named> {
  private readonly byCode = new Map<string, R>()
  private readonly byName = new Map<string, R>()

  size(): number {
    return this.byCode.size
  }

  all(): readonly R[] {
    return [...this.byCode.values()]
  }

  /** It takes the place of any room with its code. */
  add(room: R): void {
    const { room: name, code } = room.header
    this.byCode.set(nameKey(code), room)
    if (name !== null) this.byName.set(nameKey(name), room)
  }

  remove(room: R): void {
    const { room: name, code } = room.header
    if (this.withCode(code) === room) this.byCode.delete(nameKey(code))
    if (name !== null && this.byName.get(nameKey(name)) === room) this.byName.delete(nameKey(name))
  }

  withCode(code: string): R | undefined {
    return this.byCode.get(nameKey(code))
  }

  /** The room that has this name, or else this code. */
  find(nameOrCode: string): R | undefined {
    return this.byName.get(nameKey(nameOrCode)) ?? this.withCode(nameOrCode)
  }
}
