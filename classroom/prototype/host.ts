import { PlainError } from '../../core/plain-error.js'
import type { LoadedGame } from '../loaded-game.js'

export function hostPrototype(path: string): Promise<LoadedGame> {
  return Promise.reject(new PlainError(`${path} is a prototype, and this version cannot host one.`))
}
