// Keeps a document and the server's copy of it the same.
import { effect, signal } from '@preact/signals'
import { fromBase64, toBase64 } from 'lib0/buffer'
import * as Y from 'yjs'
import { type Listing, MEGABYTE, type Presence, Refusal, tooLarge } from '../project/calls.js'
import { docFrom } from '../project/document.js'
import { FROM_SERVER, isOnServer } from './keeper.js'
import { mergeInto } from './merge.js'
import { refusalOf, type Server } from '../project/server.js'

/** How long changes gather before they are sent, alone and with a partner, and how long to wait after a refusal. */
const ALONE_MS = 400
const TOGETHER_MS = 50
const RETRY_MS = 3000

interface Batch {
  readonly updates: Uint8Array[]
  readonly beginsVersion: boolean
}

export interface Line {
  readonly server: Server
  /** Settles when the server knows who is here. */
  enter(): Promise<void>
  readonly projectMegabytes: number
}

export class Sender {
  /** Whether the server has said that it has every change. */
  readonly isConfirmed = signal(false)
  /** Why the last attempt failed, if it did. */
  readonly trouble = signal<Refusal | undefined>(undefined)
  /** While the server's answer is awaited, a number that no other attempt has. Otherwise 0. */
  readonly awaited = signal(0)
  private attempts = 0
  readonly others = signal<readonly Presence[]>([])
  /** Changes that have not been sent. They follow on from what the server has only while `isInStep`. */
  private batches: Batch[] = []
  private isInStep = false
  private isVersionDue = true
  private sending: Promise<void> = Promise.resolve()
  private timer: ReturnType<typeof setTimeout> | undefined

  constructor(
    private readonly listing: () => Listing,
    private readonly doc: Y.Doc,
    private readonly line: Line,
    private readonly closed: AbortSignal,
  ) {
    doc.on('update', (update: Uint8Array, origin: unknown) => isOnServer(origin) || this.queue(update))
    line.server.follow(
      listing().id,
      {
        changed: (_, update) => Y.applyUpdate(doc, fromBase64(update), FROM_SERVER),
        present: (_, others) => (this.others.value = others),
        gone: () => this.startOver(),
      },
      closed,
    )
    let wasConnected = line.server.trouble.peek() === undefined
    const stop = effect(() => {
      const isConnected = line.server.trouble.value === undefined
      if (isConnected !== wasConnected) this.startOver()
      wasConnected = isConnected
    })
    closed.addEventListener('abort', stop)
  }

  /** What has been changed so far is a version of its own. */
  keepVersion(): void {
    this.isVersionDue = true
  }

  /** Sends what there is to send. It never throws: `trouble` says how it went. */
  send(): Promise<void> {
    clearTimeout(this.timer)
    this.timer = undefined
    return (this.sending = this.sending.then(() => this.attempt()))
  }

  async sendOrThrow(): Promise<void> {
    await this.send()
    const trouble = this.trouble.peek()
    if (trouble !== undefined) throw trouble
  }

  private queue(update: Uint8Array): void {
    this.isConfirmed.value = false
    if (this.isInStep) {
      if (this.isVersionDue || this.batches.length === 0)
        this.batches.push({ updates: [], beginsVersion: this.isVersionDue })
      this.isVersionDue = false
      this.batches.at(-1)?.updates.push(update)
    }
    this.sendIn(this.others.peek().length > 0 ? TOGETHER_MS : ALONE_MS)
  }

  private sendIn(milliseconds: number): void {
    this.timer ??= setTimeout(() => void this.send(), milliseconds)
  }

  /** The next attempt asks the server what it has. */
  private startOver(): void {
    this.isInStep = false
    this.batches = []
    this.others.value = []
    clearTimeout(this.timer)
    this.timer = undefined
    this.sendIn(0)
  }

  private async attempt(): Promise<void> {
    if (this.closed.aborted) return
    this.awaited.value = ++this.attempts
    try {
      if (!this.isInStep) await this.getInStep()
      // What is typed meanwhile waits for its own turn.
      for (const batch of this.batches.splice(0)) await this.save(batch)
      this.trouble.value = undefined
      this.isConfirmed.value = this.isInStep && this.batches.length === 0
    } catch (error) {
      this.trouble.value = refusalOf(error)
      this.isInStep = false
      this.batches = []
      this.sendIn(RETRY_MS)
    }
    this.awaited.value = 0
  }

  private async getInStep(): Promise<void> {
    const { doc, line } = this
    await line.enter()
    const answer = await line.server.call('open', {
      listing: this.listing(),
      vector: toBase64(Y.encodeStateVector(doc)),
    })
    if (this.closed.aborted) throw new Refusal('The project was closed.')
    const vector = fromBase64(answer.vector)
    mergeInto(doc, fromBase64(answer.update), vector, FROM_SERVER)
    // The document holds what was deleted, so that it can be undone. A copy does not.
    const unseen = Y.encodeStateAsUpdate(docFrom([Y.encodeStateAsUpdate(doc)]), vector)
    this.batches = [{ updates: [unseen], beginsVersion: true }]
    this.isVersionDue = true
    this.isInStep = true
  }

  private async save({ updates, beginsVersion }: Batch): Promise<void> {
    const { server, projectMegabytes } = this.line
    const update = Y.mergeUpdates(updates)
    if (update.length > projectMegabytes * MEGABYTE) throw tooLarge(projectMegabytes)
    await server.call('save', { project: this.listing().id, update: toBase64(update), beginsVersion })
  }
}
