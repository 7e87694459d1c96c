// How every function of the library checks its arguments: as sounds do, and with these besides.
import { kindOf } from '../../../core/kind.js'
import { wrongArgumentCount } from '../../../core/text/arguments.js'
import { checkOne, type Expectation, isNumber } from '../../../core/text/expectations.js'

export * from '../../../core/text/expectations.js'

export const IMAGE: Expectation = { words: 'an image', accepts: (value) => kindOf(value) === 'Image' }
export const ANGLE: Expectation = { words: 'an angle in degrees', accepts: isNumber }

/** Like `check`, for a call that ends in two or more images. */
export function checkWithImages(name: string, given: ArrayLike<unknown>, ...leading: readonly Expectation[]): void {
  const least = leading.length + 2
  if (given.length < least) throw wrongArgumentCount(name, `at least ${least} arguments`, given.length)
  for (let index = 0; index < given.length; index++) checkOne(name, index + 1, leading[index] ?? IMAGE, given[index])
}
