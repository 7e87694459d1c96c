// Rules for the options that simulate and explore share.
import { findNonJson } from '../../core/protocol/message.js'
import { rule } from '../../core/program/options.js'
import { isKeyEvent } from '../../world/keys.js'

export const isAmount = (value: unknown): value is number => Number.isFinite(value) && (value as number) >= 0

export const isPoint = (value: unknown): boolean =>
  Array.isArray(value) && value.length === 2 && value.every(Number.isFinite)

export const A_SEED = rule('a number or a string', (value) => typeof value === 'string' || Number.isFinite(value))
export const A_KEY = rule("a key such as ' ', 'a' or 'left'", isKeyEvent)
export const A_POINT = rule('a point, [x, y]', isPoint)
export const A_MESSAGE = rule('JSON data', (value) => findNonJson(value) === undefined)
export const TICKS = rule('a number of ticks, 0 or more', isAmount)
