// A student's project is a Yjs document. Its map 'files' has a Y.Text for each text, and bytes for each picture.
import { computed, type ReadonlySignal, signal } from '@preact/signals'
import { Awareness } from 'y-protocols/awareness'
import * as Y from 'yjs'
import type { Files } from '../settings.js'

export class Project {
  /** Who else has it open, and where their cursors are. */
  readonly awareness: Awareness
  /** The files, for whatever is to follow each change. */
  readonly snapshot: ReadonlySignal<Files> = computed(() => this.filesAt(this.edits.value))
  private readonly entries: Y.Map<Y.Text | Uint8Array>
  private readonly edits = signal(0)
  private readonly listed = signal<readonly string[]>([])

  constructor(readonly doc: Y.Doc) {
    this.awareness = new Awareness(doc)
    this.entries = doc.getMap('files')
    const list = (): void => void (this.listed.value = [...this.entries.keys()].toSorted(inOrder))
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

  at(path: string): Y.Text | Uint8Array | undefined {
    return this.entries.get(path)
  }

  /** The files as they are now. */
  files(): Files {
    return new Map([...this.entries].map(([path, entry]) => [path, entry instanceof Y.Text ? entry.toJSON() : entry]))
  }

  /** Reading the version is what makes a computed value follow it. */
  private filesAt(_version: number): Files {
    return this.files()
  }

  write(path: string, content: string | Uint8Array): void {
    this.entries.set(path, typeof content === 'string' ? new Y.Text(content.replace(/\r\n?/g, '\n')) : content)
  }

  remove(path: string): void {
    this.entries.delete(path)
  }

  /** A Y.Text cannot be moved, so the file is written anew. Nobody sees a moment with both names, or with neither. */
  rename(from: string, to: string): void {
    const entry = this.at(from)
    if (entry === undefined || from === to) return
    this.doc.transact(() => {
      this.write(to, entry instanceof Y.Text ? entry.toJSON() : entry)
      this.remove(from)
    })
  }
}

const inOrder = new Intl.Collator('en', { numeric: true }).compare
