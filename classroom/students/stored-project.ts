// One project on the server, while somebody has it open. Its calls must be made one at a time.
import { toBase64 } from 'lib0/buffer'
import * as Y from 'yjs'
import { MEGABYTE, Refusal, tooLarge } from '../../editor/project/calls.js'
import { entriesOf } from '../../editor/project/document.js'
import { checkVersion, type Entries, type Key, type Records } from '../store/records.js'
import { bytesOf, changeFrom, compacted, docAt, type Edit, versionsIn } from './history.js'
import { checkRoomIn, OverLimit, type WorkLimits } from './limits.js'

const HEADER = { version: 1 }

/** A version ends at a pause, after this long in any case, and before this many characters are deleted at once. */
const PAUSE_MS = 30_000
const LONGEST_VERSION_MS = 120_000
const LARGE_DELETION = 80

/** A record is compacted when it has this many edits more than versions. */
const MOST_LOOSE_EDITS = 1000
/** With its versions, a project takes at most this many times its limit. */
const HISTORY_FACTOR = 4

export const projectKey = (id: string): Key => ['projects', id]

function editsIn(key: Key, [header, ...edits]: Entries): readonly Edit[] {
  if (header !== undefined) checkVersion(key, header, HEADER.version)
  return edits as readonly Edit[]
}

/** What is known of the record without reading it again. */
interface Loaded {
  readonly doc: Y.Doc
  isStored: boolean
  lastEdit: number
  versionBegan: number
  looseEdits: number
  recordBytes: number
  /** The document is no larger than this. */
  mostBytes: number
}

export class StoredProject {
  private readonly key: Key
  private loaded: Loaded | undefined

  constructor(
    id: string,
    private readonly records: Records,
    private readonly limits: WorkLimits,
  ) {
    this.key = projectKey(id)
  }

  async doc(): Promise<Y.Doc> {
    return (await this.load()).doc
  }

  async edits(): Promise<readonly Edit[]> {
    return editsIn(this.key, await this.records.read(this.key))
  }

  /** Stores an update, and gives what was new in it. If this throws, the project is as it was. */
  async save(update: Uint8Array, beginsVersion: boolean): Promise<string | undefined> {
    const loaded = await this.load()
    try {
      const files = entriesOf(loaded.doc).size
      const change = this.applied(loaded, update)
      if (change === undefined) return undefined
      await checkRoomIn(this.records, this.limits, change.length)
      const at = Math.max(Date.now(), loaded.lastEdit + 1)
      const isDue = at - loaded.lastEdit >= PAUSE_MS || at - loaded.versionBegan >= LONGEST_VERSION_MS
      const isDrastic = entriesOf(loaded.doc).size < files || deletedBy(change) >= LARGE_DELETION
      const edit: Edit = { at, update: toBase64(change) }
      await this.store(loaded, beginsVersion || isDue || isDrastic ? { ...edit, beginsVersion: true } : edit)
      return edit.update
    } catch (error) {
      // A document cannot take an update back.
      this.loaded = undefined
      throw error
    }
  }

  /** Makes the record shorter, if it has more than `slack` edits that are no versions of their own. */
  async compact(slack = MOST_LOOSE_EDITS): Promise<void> {
    const mostBytes = HISTORY_FACTOR * this.limits.projectMegabytes * MEGABYTE
    const { loaded } = this
    if (loaded === undefined || (loaded.looseEdits <= slack && loaded.recordBytes <= mostBytes)) return
    loaded.looseEdits = 0
    await this.records.update(this.key, (entries) => {
      const edits = compacted(editsIn(this.key, entries), mostBytes / 2)
      loaded.recordBytes = bytesOf(edits)
      return entries.length === 0 ? entries : [HEADER, ...edits]
    })
  }

  private async load(): Promise<Loaded> {
    if (this.loaded !== undefined) return this.loaded
    const edits = await this.edits()
    const doc = docAt(edits)
    return (this.loaded = {
      doc,
      isStored: edits.length > 0,
      lastEdit: edits.at(-1)?.at ?? 0,
      versionBegan: edits.findLast((edit) => edit.beginsVersion)?.at ?? 0,
      looseEdits: edits.length - versionsIn(edits).length,
      recordBytes: bytesOf(edits),
      mostBytes: sizeOf(doc),
    })
  }

  private applied(loaded: Loaded, update: Uint8Array): Uint8Array | undefined {
    const { doc } = loaded
    const { projectMegabytes } = this.limits
    const limit = projectMegabytes * MEGABYTE
    // A project that is over a limit which has been lowered may still shrink.
    const before = loaded.mostBytes + update.length > limit ? sizeOf(doc) : undefined
    let change: Uint8Array | undefined
    try {
      change = changeFrom(doc, () => Y.applyUpdate(doc, update))
    } catch {
      throw new Refusal('The server could not read a change.')
    }
    if (doc.store.pendingStructs !== null || doc.store.pendingDs !== null)
      throw new Refusal('The server was sent a change before the one that it follows.')
    loaded.mostBytes = before === undefined ? loaded.mostBytes + update.length : sizeOf(doc)
    if (before !== undefined && loaded.mostBytes > Math.max(limit, before))
      throw new OverLimit(tooLarge(projectMegabytes).message, 'projectMegabytes')
    return change
  }

  private async store(loaded: Loaded, edit: Edit): Promise<void> {
    if (loaded.isStored) await this.records.append(this.key, edit)
    else await this.records.update(this.key, (entries) => [HEADER, ...entries.slice(1), edit])
    loaded.isStored = true
    loaded.lastEdit = edit.at
    loaded.looseEdits++
    loaded.recordBytes += edit.update.length
    if (edit.beginsVersion) loaded.versionBegan = edit.at
  }
}

const sizeOf = (doc: Y.Doc): number => Y.encodeStateAsUpdate(doc).length

const deletedBy = (update: Uint8Array): number =>
  [...Y.decodeUpdate(update).ds.clients.values()].flat().reduce((sum, { len }) => sum + len, 0)
