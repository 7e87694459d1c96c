// A project for as long as it is open: kept in this browser, and sent to the server.
import { computed, effect, type ReadonlySignal, signal } from '@preact/signals'
import * as Y from 'yjs'
import { type Listing, Refusal } from '../project/calls.js'
import type { LessonReport } from '../project/lesson-work.js'
import { Project } from '../project/project.js'
import type { Account } from './account.js'
import { shareCursors } from './cursors.js'
import { Keeper } from './keeper.js'
import { Sender } from './sender.js'

/** After this long with no word from the server, a save is no longer called under way. */
const PATIENCE_MS = 3000

/** Where the latest change is. */
export type Saved = 'on the server' | 'soon' | 'only here' | 'nowhere'

export class OpenProject {
  readonly project = new Project(new Y.Doc())
  readonly listing: ReadonlySignal<Listing>
  readonly title: ReadonlySignal<string> = computed(() => this.listing.value.title)
  /** The path of the file that is showing. */
  showing: string | undefined
  readonly sender: Sender
  readonly saved: ReadonlySignal<Saved>
  private readonly keeper: Keeper
  private readonly life = new AbortController()

  constructor(
    listing: Listing,
    private readonly account: Account,
  ) {
    const { id } = listing
    const { doc, awareness } = this.project
    this.listing = computed(() => account.listings.value.find((each) => each.id === id) ?? listing)
    const keeper = (this.keeper = new Keeper(id, doc, account.store, account.identity.id))
    const sender = (this.sender = new Sender(() => this.listing.peek(), doc, account, this.life.signal))

    const isOverdue = signal(false)
    this.saved = computed(() => {
      const isLost = ['gone', 'signed-out'].includes(sender.trouble.value?.reason ?? '')
      if (sender.isConfirmed.value && !isLost) return 'on the server'
      if (sender.trouble.value === undefined && !isOverdue.value) return 'soon'
      return keeper.isKept.value ? 'only here' : 'nowhere'
    })
    const stops = [
      effect(() => {
        if (sender.isConfirmed.value) void keeper.confirm()
      }),
      effect(() => {
        isOverdue.value = false
        const timer = sender.awaited.value > 0 ? setTimeout(() => (isOverdue.value = true), PATIENCE_MS) : undefined
        return () => clearTimeout(timer)
      }),
      shareCursors(
        awareness,
        sender.others,
        (cursor) => void account.server.call('show', { project: id, cursor }).catch(() => {}),
      ),
    ]
    this.life.signal.addEventListener('abort', () => stops.forEach((stop) => stop()))
  }

  /** Throws unless the project is here or on the server. So one that fails to load is never shown as empty. */
  async load(): Promise<void> {
    await this.keeper.load()
    const sent = this.sender.send()
    if (!this.isEmpty()) return
    await sent
    if (!this.isEmpty()) return
    throw (
      this.sender.trouble.peek() ??
      new Refusal('Its files have not reached the server. They are on the device where it was made.')
    )
  }

  /** It rejects until the server has the project. */
  report(report: Omit<LessonReport, 'project'>): Promise<void> {
    return this.account.server.call('report', { ...report, project: this.listing.peek().id })
  }

  /** Whether closing it would lose anything. */
  isAtRisk(): boolean {
    return !this.sender.isConfirmed.peek() && !this.keeper.isKept.peek()
  }

  async close(): Promise<void> {
    this.life.abort()
    this.project.doc.destroy()
    await this.account.server.call('close', { project: this.listing.peek().id }).catch(() => {})
  }

  private isEmpty(): boolean {
    return this.project.doc.store.clients.size === 0
  }
}
