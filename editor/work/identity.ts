// Who is at this browser. Each name that has been used here has an identity of its own, until its student signs out.
import { makeSecret, nameKey, tidyName } from '../../core/text/names.js'
import { recall, remember } from '../../world/browser/storage.js'
import type { Identity } from '../project/calls.js'
import { INSTRUCTOR } from '../project/lesson-work.js'

/** 64 random bits, as text. */
export const makeId = (): string => makeSecret().slice(0, 16)

const keyFor = (name: string): string => `student.${nameKey(name)}`

function identityIn(text: string | undefined): Identity | undefined {
  const [, id, secret, name] = /^1 (\w+) (\w+) (.+)$/.exec(text ?? '') ?? []
  return id === undefined || secret === undefined || name === undefined ? undefined : { id, secret, name }
}

const textOf = ({ id, secret, name }: Identity): string => `1 ${id} ${secret} ${name}`

const isSignedOut = ({ id }: Identity): boolean => recall('localStorage', `signed-out.${id}`) !== undefined

const identityNamed = (name: string): Identity | undefined => identityIn(recall('localStorage', keyFor(name)))

/** The identity that this name has here. A name that is new here is a new student, whoever else may have that name. */
export const identityFor = (name: string): Identity =>
  identityNamed(name) ?? { id: makeId(), secret: makeSecret(), name }

/** The name in the page's address, if there is one. */
export const nameInAddress = (): string => tidyName(new URLSearchParams(location.search).get('name') ?? '')

/** Whoever was at this tab before it was reloaded, unless they have signed out in another. */
export function tabIdentity(): Identity | undefined {
  const identity = identityIn(recall('sessionStorage', 'student'))
  return identity && !isSignedOut(identity) ? identity : undefined
}

/** Somebody who signs in with a code may take a name that is another's here. That one has it back when they sign out. */
export function rememberIdentity(identity: Identity): void {
  rememberInTab(identity)
  // At the lectern, anybody could type the name.
  if (identity.id === INSTRUCTOR) return
  const other = identityNamed(identity.name)
  if (other !== undefined && other.id !== identity.id) remember('localStorage', `before.${identity.id}`, textOf(other))
  remember('localStorage', keyFor(identity.name), textOf(identity))
}

export function rememberInTab(identity: Identity): void {
  remember('localStorage', `signed-out.${identity.id}`, undefined)
  remember('sessionStorage', 'student', textOf(identity))
}

export function forgetIdentity({ id, name }: Identity): void {
  const other = identityIn(recall('localStorage', `before.${id}`))
  if (identityNamed(name)?.id === id)
    remember('localStorage', keyFor(name), other && !isSignedOut(other) ? textOf(other) : undefined)
  remember('localStorage', `before.${id}`, undefined)
  remember('localStorage', `signed-out.${id}`, '')
  remember('sessionStorage', 'student', undefined)
}

export const hasSeenCode = ({ id }: Identity): boolean => recall('localStorage', `seen-code.${id}`) !== undefined

export const noteCodeSeen = ({ id }: Identity): boolean => remember('localStorage', `seen-code.${id}`, '')

/** Calls `leave` when this student signs out in another tab. */
export function onSignOut(identity: Identity, leave: () => void): void {
  const look = (): void => {
    if (isSignedOut(identity)) leave()
  }
  addEventListener('storage', look)
  addEventListener('pageshow', look)
}
