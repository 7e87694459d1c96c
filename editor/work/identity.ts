// Who is at this browser. Each name that has been used here has an identity of its own, until its student signs out.
import { makeSecret, nameKey, tidyName } from '../../core/text/names.js'
import { recall, remember } from '../../world/browser/storage.js'
import type { Identity } from '../project/calls.js'

/** 64 random bits, as text. */
export const makeId = (): string => makeSecret().slice(0, 16)

const keyFor = (name: string): string => `student.${nameKey(name)}`

function identityIn(text: string | undefined): Identity | undefined {
  const [, id, secret, name] = /^1 (\w+) (\w+) (.+)$/.exec(text ?? '') ?? []
  return id === undefined || secret === undefined || name === undefined ? undefined : { id, secret, name }
}

const textOf = ({ id, secret, name }: Identity): string => `1 ${id} ${secret} ${name}`

export const identityNamed = (name: string): Identity | undefined => identityIn(recall('localStorage', keyFor(name)))

/** The identity that this name has here. A name that is new here is a new student, whoever else may have that name. */
export const identityFor = (name: string): Identity =>
  identityNamed(name) ?? { id: makeId(), secret: makeSecret(), name }

/** The name in the page's address, if there is one. */
export const nameInAddress = (): string => tidyName(new URLSearchParams(location.search).get('name') ?? '')

/** Whoever was at this tab before it was reloaded, unless they have signed out in another. */
export function tabIdentity(): Identity | undefined {
  const identity = identityIn(recall('sessionStorage', 'student'))
  return identity && recall('localStorage', `signed-out.${identity.id}`) === undefined ? identity : undefined
}

export function rememberIdentity(identity: Identity): void {
  remember('localStorage', keyFor(identity.name), textOf(identity))
  remember('localStorage', `signed-out.${identity.id}`, undefined)
  remember('sessionStorage', 'student', textOf(identity))
}

export function forgetIdentity({ id, name }: Identity): void {
  if (identityNamed(name)?.id === id) remember('localStorage', keyFor(name), undefined)
  remember('localStorage', `signed-out.${id}`, '')
  remember('sessionStorage', 'student', undefined)
}

/** Calls `leave` when this student signs out in another tab. */
export function onSignOut({ id }: Identity, leave: () => void): void {
  const look = (): void => {
    if (recall('localStorage', `signed-out.${id}`) !== undefined) leave()
  }
  addEventListener('storage', look)
  addEventListener('pageshow', look)
}
