// A browser's storage may be full or switched off. Then things are simply not remembered.
import { makeSecret } from '../../core/text/names.js'

type Shelf = 'localStorage' | 'sessionStorage'

export function recall(shelf: Shelf, name: string): string | undefined {
  try {
    return window[shelf].getItem(`teachpack.${name}`) ?? undefined
  } catch {
    return undefined
  }
}

/** Stores `text`, or with undefined forgets it. Says whether that worked. */
export function remember(shelf: Shelf, name: string, text: string | undefined): boolean {
  try {
    if (text === undefined) window[shelf].removeItem(`teachpack.${name}`)
    else window[shelf].setItem(`teachpack.${name}`, text)
    return true
  } catch {
    return false
  }
}

/** This browser's secret. With it, someone who comes back to a room under the same name is the same IWorld. */
export function browserSecret(): string {
  const secret = recall('localStorage', 'secret') ?? makeSecret()
  remember('localStorage', 'secret', secret)
  return secret
}
