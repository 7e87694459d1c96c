// The projects that are open, and who is in each. Nobody hears of a change before it has been stored.
import { fromBase64, toBase64 } from 'lib0/buffer'
import * as Y from 'yjs'
import type { Answer, Given, Presence, Version, WorkNews } from '../../editor/project/calls.js'
import { filesOf } from '../../editor/project/document.js'
import type { Files } from '../../editor/settings.js'
import type { Records } from '../store/records.js'
import { Turns } from '../store/turns.js'
import { docAt, versionsIn } from './history.js'
import type { WorkLimits } from './limits.js'
import { projectKey, StoredProject } from './stored-project.js'

/** One page, with a student at it. */
export interface Visitor extends Omit<Presence, 'cursor'> {
  readonly news: WorkNews
  /** The page connects again. */
  hangUp(): void
}

/** Some of a project's visitors: all, or only one student's pages, or all but those. */
export interface Whom {
  readonly only?: string
  readonly but?: string
}

/** The projects, wherever each is open. */
export type Projects = Pick<OpenProjects, keyof OpenProjects>

interface Open {
  readonly stored: StoredProject
  /** Each visitor's cursor. */
  readonly cursors: Map<Visitor, unknown>
}

/** A project that closes with more edits than this, besides its versions, is compacted. */
const SLACK_AT_CLOSE = 50

export class OpenProjects {
  private readonly projects = new Map<string, Open>()
  private readonly turns = new Turns()

  constructor(
    private readonly records: Records,
    private readonly limits: WorkLimits,
  ) {}

  open(id: string, visitor: Visitor, vector: string): Promise<Answer<'open'>> {
    return this.inTurn(id, async ({ stored, cursors }) => {
      const doc = await stored.doc()
      const update = toBase64(Y.encodeStateAsUpdate(doc, fromBase64(vector)))
      cursors.set(visitor, null)
      this.tellPresence(id)
      return { update, vector: toBase64(Y.encodeStateVector(doc)) }
    })
  }

  /** Says whether the visitor has the project open. If not, nothing is stored. */
  save(visitor: Visitor, { project: id, update, beginsVersion }: Given<'save'>): Promise<boolean> {
    return this.inTurn(id, async ({ stored, cursors }) => {
      if (!cursors.has(visitor)) return false
      const change = await stored.save(fromBase64(update), beginsVersion)
      for (const other of cursors.keys()) if (change !== undefined && other !== visitor) other.news.changed(id, change)
      await tidy(stored)
      return true
    })
  }

  show(id: string, visitor: Visitor, cursor: unknown): void {
    const cursors = this.projects.get(id)?.cursors
    if (cursors?.has(visitor) !== true) return
    cursors.set(visitor, cursor)
    this.tellPresence(id, visitor)
  }

  close(id: string, visitor: Visitor): Promise<void> {
    return this.inTurn(id, async ({ stored, cursors }) => {
      cursors.delete(visitor)
      this.tellPresence(id)
      if (cursors.size === 0) await tidy(stored, SLACK_AT_CLOSE)
    })
  }

  /** Puts out those who may no longer be in a project. */
  dismiss(id: string, { only, but }: Whom): Promise<void> {
    const isOut = ({ student }: Visitor): boolean => student === (only ?? student) && student !== but
    return this.inTurn(id, ({ cursors }) => {
      for (const visitor of [...cursors.keys()].filter(isOut)) {
        cursors.delete(visitor)
        visitor.news.gone(id)
      }
      this.tellPresence(id)
    })
  }

  erase(id: string): Promise<void> {
    return this.inTurn(id, () => this.records.update(projectKey(id), () => []))
  }

  /** A project's files as they have been stored. */
  files(id: string): Promise<Files> {
    return this.inTurn(id, async ({ stored }) => filesOf(await stored.doc()))
  }

  /** Copies a project, with its earlier versions. */
  copy(id: string, to: string): Promise<void> {
    return this.inTurn(id, async () => {
      const entries = await this.records.read(projectKey(id))
      await this.records.update(projectKey(to), () => entries)
    })
  }

  versions(id: string): Promise<readonly Version[]> {
    return this.inTurn(id, async ({ stored }) => versionsIn(await stored.edits()))
  }

  version(id: string, at: number): Promise<string> {
    return this.inTurn(id, async ({ stored }) => toBase64(Y.encodeStateAsUpdate(docAt(await stored.edits(), at))))
  }

  private tellPresence(id: string, except?: Visitor): void {
    const all = [...(this.projects.get(id)?.cursors ?? [])]
    for (const [visitor] of all.filter(([each]) => each !== except)) {
      const others = all.filter(([other]) => other !== visitor)
      visitor.news.present(
        id,
        others.map(([{ id, student, name }, cursor]) => ({ id, student, name, cursor })),
      )
    }
  }

  private inTurn<T>(id: string, work: (open: Open) => T | Promise<T>): Promise<T> {
    return this.turns.take(id, async () => {
      const open = this.projects.get(id) ?? {
        stored: new StoredProject(id, this.records, this.limits),
        cursors: new Map(),
      }
      this.projects.set(id, open)
      try {
        return await work(open)
      } finally {
        if (open.cursors.size === 0) this.projects.delete(id)
      }
    })
  }
}

/** A record that could not be compacted is as good as it was, and the next save reports the disk's trouble. */
const tidy = (stored: StoredProject, slack?: number): Promise<void> => stored.compact(slack).catch(() => {})
