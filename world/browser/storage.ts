// A browser's storage may be full or switched off. Then things are simply not remembered.
import { makeSecret } from '../../core/text/names.js'

type StorageArea = 'localStorage' | 'sessionStorage'

export function recall(area: StorageArea, name: string): string | undefined {
  try {
    return window[area].getItem(`teachpack.${name}`) ?? undefined
  } catch {
    return undefined
  }
}

/** Stores `text`, or with undefined forgets it. Says whether that worked. */
export function remember(area: StorageArea, name: string, text: string | undefined): boolean {
  try {
    if (text === undefined) window[area].removeItem(`teachpack.${name}`)
    else window[area].setItem(`teachpack.${name}`, text)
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
