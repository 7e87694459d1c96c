// From a page that has just loaded to a student at a desk.
import { effect, signal } from '@preact/signals'
import { problemWithName, tidyName } from '../../core/text/names.js'
import { recall, remember } from '../../world/browser/storage.js'
import { type Identity, Refusal } from '../project/calls.js'
import { EDITOR_PATH, type EditorSettings, type LessonTemplate } from '../settings.js'
import { Account } from './account.js'
import { openAsked } from './arrive.js'
import { Desk } from './desk.js'
import { identityFor, nameInAddress, onSignOut, rememberIdentity, tabIdentity } from './identity.js'
import { refusalOf, Server } from '../project/server.js'

export interface Answers {
  readonly name?: string
  readonly code?: string
  readonly password?: string
}

export type LessonsFor = (password: string | undefined) => readonly LessonTemplate[]

export type Stage =
  | { readonly is: 'loading' }
  | { readonly is: 'asking'; readonly name?: string; readonly asksPassword: boolean; readonly problem?: string }
  /** `failure` says why no project is open, if none is. */
  | {
      readonly is: 'in'
      readonly desk: Desk
      readonly password?: string
      readonly lessons: readonly LessonTemplate[]
      readonly failure?: string
    }

export class Entrance {
  readonly stage = signal<Stage>({ is: 'loading' })
  private readonly query = new URLSearchParams(location.search)
  private identity: Identity | undefined
  private password: string | undefined

  constructor(
    private readonly settings: EditorSettings,
    private readonly lessonsFor: LessonsFor,
  ) {
    const name = nameInAddress()
    const problem = problemWithName(name, settings.nameLength)
    if (problem === undefined && !this.query.has('code'))
      this.identity = name === '' ? tabIdentity() : identityFor(name)
    if (settings.needsPassword) this.password = recall('localStorage', 'password')
    if (this.identity === undefined || this.lacksPassword()) this.ask(problem)
    else this.signIn({}).catch((error: unknown) => this.ask(refusalOf(error).message))
  }

  async signIn({ name, code, password = this.password }: Answers): Promise<void> {
    const server = new Server(password)
    try {
      await server.tried
      const trouble = server.trouble.peek()
      if (trouble?.reason === 'password') throw trouble
      const identity =
        this.identity ?? (code === undefined ? this.named(name ?? '') : await server.call('signIn', { code }))
      const account = new Account(identity, server, this.settings.projectMegabytes)
      const refusal = await account.load()
      if (refusal?.reason === 'signed-out') throw refusal
      if (password !== undefined) remember('localStorage', 'password', password)
      rememberIdentity(identity)
      onSignOut(identity, () => location.replace(EDITOR_PATH))
      await this.seat(new Desk(account), password)
    } catch (error) {
      server.close()
      const { reason, message } = refusalOf(error)
      if (reason === 'password') this.password = undefined
      if (reason === 'signed-out') this.identity = undefined
      if (reason !== 'other') this.ask(message)
      throw error
    }
  }

  private async seat(desk: Desk, password: string | undefined): Promise<void> {
    const lessons = this.lessonsFor(password)
    const failure = await openAsked(desk, this.query, this.settings, lessons).catch((error) => refusalOf(error).message)
    this.stage.value = { is: 'in', desk, password, lessons, failure: failure ?? undefined }
    effect(() => {
      if (desk.account.server.trouble.value?.reason === 'password')
        desk.notice.value = 'The class password has changed. Reload this page to give the new one.'
    })
  }

  private named(typed: string): Identity {
    const name = tidyName(typed)
    const problem = name === '' ? 'Type your name.' : problemWithName(name, this.settings.nameLength)
    if (problem !== undefined) throw new Refusal(problem)
    return identityFor(name)
  }

  private lacksPassword(): boolean {
    return this.settings.needsPassword && this.password === undefined
  }

  private ask(problem: string | undefined): void {
    this.stage.value = { is: 'asking', name: this.identity?.name, asksPassword: this.lacksPassword(), problem }
  }
}
