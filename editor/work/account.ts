// One student's list of projects: those that the server has, and those that only this browser has so far.
import { effect, signal } from '@preact/signals'
import type { Identity, Listing, Refusal } from '../project/calls.js'
import { BrowserStore } from './browser-store.js'
import type { Line } from './sender.js'
import { refusalOf, type Server } from '../project/server.js'

export class Account implements Line {
  readonly store: BrowserStore
  /** The last one opened is first. */
  readonly listings = signal<readonly Listing[]>([])
  /** The personal code, once the server has given it. */
  readonly code = signal<string | undefined>(undefined)
  private entered: Promise<void> | undefined

  constructor(
    readonly identity: Identity,
    readonly server: Server,
    readonly projectMegabytes: number,
  ) {
    this.store = new BrowserStore(identity.id)
    effect(() => {
      if (server.trouble.value !== undefined) this.entered = undefined
    })
  }

  /** Reads the list from wherever it can be had. Gives the reason if the server's could not. */
  async load(): Promise<Refusal | undefined> {
    this.put(await this.store.listings().catch(() => []))
    await this.server.tried
    return this.enter().then(
      () => undefined,
      (refusal: Refusal) => refusal,
    )
  }

  enter(): Promise<void> {
    return (this.entered ??= this.refresh().catch((error: unknown) => {
      this.entered = undefined
      if (refusalOf(error).reason === 'signed-out') this.code.value = undefined
      throw error
    }))
  }

  /** Asks the server for its list. */
  async refresh(): Promise<void> {
    const { code, projects, gone } = await this.server.call('enter', this.identity)
    const here = await this.store.listings().catch(() => [])
    const unsent = await this.store.unsentProjects().catch(() => gone)
    this.code.value = code
    this.put([...here.filter(({ id }) => this.find(id) === undefined), ...projects])
    for (const id of gone) if (this.find(id) !== undefined && !unsent.includes(id)) await this.unlist(id)
  }

  find(id: string): Listing | undefined {
    return this.listings.peek().find((listing) => listing.id === id)
  }

  /** Adds a listing, or changes one. If the browser cannot keep it, the server still can. */
  async list(listing: Listing): Promise<void> {
    this.put([listing])
    await this.store.list(this.find(listing.id) ?? listing).catch(() => {})
  }

  async unlist(id: string): Promise<void> {
    this.listings.value = this.listings.peek().filter((listing) => listing.id !== id)
    await this.store.remove(id).catch(() => {})
  }

  private put(listings: readonly Listing[]): void {
    const all = new Map(this.listings.peek().map((listing) => [listing.id, listing]))
    for (const listing of listings)
      all.set(listing.id, { ...listing, opened: Math.max(listing.opened, all.get(listing.id)?.opened ?? 0) })
    this.listings.value = [...all.values()].toSorted((one, other) => other.opened - one.opened)
  }
}
