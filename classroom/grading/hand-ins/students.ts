// Gathers a site's uploads into one submission for each student. The last attempt counts.
import { inOrder } from '../../../core/text/paths.js'
import { entriesIn } from '../entries.js'
import { textIfAny } from '../file-text.js'
import { isLitter } from '../../../compile/zip.js'
import type { Student, Submission } from '../submissions.js'
import { workIn } from './attempt.js'
import type { Coursework } from './coursework.js'
import type { Upload } from './site-names.js'
import { passedOver } from './unmarked.js'

export function studentsOf(uploads: readonly Upload[], course: Coursework): readonly Submission[] {
  const blackboard = uploads.filter(({ site }) => site === 'Blackboard').map(({ owner }) => owner)
  return groups(uploads, ({ site, owner }) => `${site} ${owner}`).map((own) => {
    const attempts = groups(own, ({ submitted = '' }) => submitted).toSorted((a, b) =>
      inOrder(b[0].submitted ?? '', a[0].submitted ?? ''),
    )
    const [last = own, ...earlier] = attempts
    const { files, notes } = workIn(last.flatMap(filesSent), course)
    const { site, name, id, submitted } = last[0]
    const student =
      site === 'Blackboard'
        ? { ...blackboardStudent(own, blackboard), submitted }
        : { name, id, isLate: site === 'Canvas' ? own.some(({ isLate }) => isLate) : undefined }
    const superseded = earlier.flatMap((attempt) => {
      const names = attempt.flatMap(({ sentAs }) => sentAs || [])
      const what = `The attempt of ${attempt[0].submitted}${names.length === 0 ? '' : ` (${names.join(', ')})`}`
      return passedOver([what], 'a later one counts')
    })
    const isEmpty = last.every(isReceipt) ? ['The last attempt has a receipt, and no files.'] : []
    const doubts = own.flatMap(({ entry, rival }) =>
      rival === undefined ? [] : [`${entry.name} could also be from ${rival.name}, with the ID ${rival.id}.`],
    )
    const fileNumber = Math.max(0, ...own.map(({ turn = 0 }) => turn)) || undefined
    const facts = { ...student, site, fileNumber, isInDoubt: doubts.length > 0 }
    return { ...facts, files, notes: [...doubts, ...isEmpty, ...superseded, ...notes] }
  })
}

export function groups<T>(items: readonly T[], keyFor: (item: T) => string): readonly (readonly [T, ...T[]])[] {
  const all = new Map<string, readonly [T, ...T[]]>()
  for (const item of items) all.set(keyFor(item), [...(all.get(keyFor(item)) ?? []), item] as [T, ...T[]])
  return [...all.values()]
}

export const isReceipt = ({ sentAs, entry }: Upload): boolean => sentAs === '' && entry.kind === 'file'

/** A receipt has "Name: Ana Field (afield)". With none, the user name is what follows the title that all `owners` share. */
function blackboardStudent(own: readonly [Upload, ...Upload[]], owners: readonly string[]): Student {
  const { owner } = own[0]
  const receipts = own.filter(isReceipt).flatMap(({ entry }) => entry.files())
  const lines = receipts.flatMap((file) => [...textIfAny(file).matchAll(/^[^:\n]+: *(.+) \((.+)\) *$/gm)])
  const [, name, username] = lines.find(([, , each]) => owner.endsWith(`_${each}`)) ?? []
  if (name !== undefined) return { name, id: username }
  const titles = [...owner.matchAll(/_/g)].map(({ index }) => owner.slice(0, index + 1))
  const title = titles.findLast((each) => owners.every((other) => other.startsWith(each))) ?? titles.at(-1) ?? ''
  return { name: owner.slice(title.length), id: owner.slice(title.length) }
}

/** What the student sent: each thing in Moodle's folder, and nothing for a receipt. */
function filesSent(upload: Upload): readonly Upload[] {
  if (upload.sentAs !== '') return [upload]
  if (isReceipt(upload)) return []
  const entries = entriesIn(upload.entry).filter(({ name }) => !isLitter(name))
  // A folder that cannot be opened stays, so that this is said.
  if (entries.length === 0) return [{ ...upload, sentAs: upload.entry.name }]
  return entries.map((entry) => ({ ...upload, entry, sentAs: entry.name }))
}
