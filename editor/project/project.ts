// A student's project, as the page reads and changes it.
import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { equalFlat } from 'lib0/array'
import { simpleDiffString } from 'lib0/diff'
import { Awareness } from 'y-protocols/awareness'
import * as Y from 'yjs'
import { inOrder } from '../../core/text/paths.js'
import type { Files } from '../settings.js'
import { contentOf, entriesOf, type Entry, fileEntriesOf, filesOf } from './document.js'

export class Project {
  /** Who else has it open, and where their cursors are. */
  readonly awareness: Awareness
  /** The files, for whatever is to follow each change. */
  readonly snapshot: ReadonlySignal<Files> = computed(() => this.filesAt(this.edits.value))
  private readonly entries: Y.Map<Entry>
  private readonly edits = signal(0)
  private readonly listed = signal<readonly string[]>([])

  constructor(readonly doc: Y.Doc) {
    this.awareness = new Awareness(doc)
    this.entries = entriesOf(doc)
    const list = (): void =>
      void (this.listed.value = fileEntriesOf(doc)
        .map(([path]) => path)
        .toSorted(inOrder))
    list()
    this.entries.observe(list)
    this.entries.observeDeep(() => void (this.edits.value = this.edits.peek() + 1))
  }

  /** Goes up with each change to any file, by anyone. */
  get version(): ReadonlySignal<number> {
    return this.edits
  }

  /** Changes whenever a file is added, removed or replaced. */
  get paths(): ReadonlySignal<readonly string[]> {
    return this.listed
  }

  at(path: string): Entry | undefined {
    return this.entries.get(path)
  }

  /** The files as they are now. */
  files(): Files {
    return filesOf(this.doc)
  }

  /** Reading the version is what makes a computed value follow it. */
  private filesAt(_version: number): Files {
    return this.files()
  }

  /** A text that is there already is changed in place, so that a partner's cursor and edits stay in it. */
  write(path: string, content: string | Uint8Array): void {
    const entry = this.at(path)
    if (typeof content !== 'string') {
      if (!(entry instanceof Uint8Array && equalFlat(entry, content))) this.entries.set(path, content)
      return
    }
    const text = content.replace(/\r\n?/g, '\n')
    if (!(entry instanceof Y.Text)) return void this.entries.set(path, new Y.Text(text))
    const { index, remove, insert } = simpleDiffString(entry.toJSON(), text)
    entry.applyDelta([{ retain: index }, { delete: remove }, { insert }])
  }

  /** Makes these the project's only files, in one change. */
  replace(files: Files): void {
    this.doc.transact(() => {
      for (const path of this.paths.peek()) if (!files.has(path)) this.remove(path)
      for (const [path, content] of files) this.write(path, content)
    })
  }

  remove(path: string): void {
    this.entries.delete(path)
  }

  /** A Y.Text cannot be moved, so the file is written anew. Nobody sees a moment with both names, or with neither. */
  rename(from: string, to: string): void {
    const entry = this.at(from)
    if (entry === undefined || from === to) return
    this.doc.transact(() => {
      this.write(to, contentOf(entry))
      this.remove(from)
    })
  }
}
