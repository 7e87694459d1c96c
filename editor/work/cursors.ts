// Partners' cursors. The server says whose each is, so nobody can appear under another's name.
import { effect, type ReadonlySignal } from '@preact/signals'
import type { Awareness } from 'y-protocols/awareness'
import type { Presence } from '../project/calls.js'

const COLOURS = ['#5cc8ff', '#ff8fd0', '#7ee2a0', '#ffa657', '#c3a6ff']
const EVERY_MS = 80

export const colourOf = (student: string): string =>
  COLOURS[parseInt(student.slice(0, 4), 16) % COLOURS.length] as string

/** Shows the others in `awareness`, where CodeMirror looks for them, and tells them where this student is. */
export function shareCursors(
  awareness: Awareness,
  others: ReadonlySignal<readonly Presence[]>,
  show: (cursor: unknown) => void,
): () => void {
  let timer: ReturnType<typeof setTimeout> | undefined
  function showSoon(): void {
    if (others.peek().length === 0) return
    timer ??= setTimeout(() => {
      timer = undefined
      show(awareness.getLocalState()?.['cursor'] ?? null)
    }, EVERY_MS)
  }
  awareness.on('change', (_: unknown, origin: unknown) => origin === 'local' && showSoon())

  // Below zero, no id is that of a document.
  let known: readonly number[] = []
  return effect(() => {
    const ids = others.value.map(({ id }) => -id)
    for (const id of known) awareness.states.delete(id)
    for (const { id, student, name, cursor } of others.value) {
      const color = colourOf(student)
      awareness.states.set(-id, { cursor, user: { name, color, colorLight: `${color}40` } })
    }
    awareness.emit('change', [{ added: [], updated: ids, removed: known }, 'server'])
    if (ids.some((id) => !known.includes(id))) showSoon()
    known = ids
  })
}
