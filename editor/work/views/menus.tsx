// The right of the top bar: whether the work is saved, who else is here, and the buttons for the dialogs.
import { type Signal, useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { INSTRUCTOR } from '../../project/lesson-work.js'
import type { EditorSettings } from '../../settings.js'
import { later } from '../../workbench/later.js'
import { colourOf } from '../cursors.js'
import type { Desk } from '../desk.js'
import type { DialogName } from './dialogs/dialogs.js'
import { hasSeenCode } from '../identity.js'
import type { OpenProject, Saved } from '../open-project.js'

export const Dialogs = later(async () => (await import('./dialogs/dialogs.js')).Dialogs)

export const useDialog = (): Signal<DialogName | undefined> => useSignal<DialogName | undefined>(undefined)

/** The dialogs are fetched this long after the page, so that they are there if the network goes. */
const FETCH_MS = 3000

const WORDS: Readonly<Record<Saved, string>> = {
  'on the server': 'Saved on the server',
  soon: 'Saving…',
  'only here': 'Saved only on this device',
  nowhere: 'Not saved',
}

interface Props {
  readonly desk: Desk
  readonly open: OpenProject
  readonly settings: EditorSettings
  readonly dialog: Signal<DialogName | undefined>
}

export function Menus({ desk, open, settings, dialog }: Props): VNode {
  useEffect(() => void setTimeout(Dialogs.fetch, FETCH_MS), [])
  const { id, name } = desk.account.identity
  const { lesson, owner } = open.listing.value
  const isVisiting = id === INSTRUCTOR
  const partners = new Map(
    open.sender.others.value.filter(({ student }) => student !== id).map((each) => [each.student, each.name]),
  )
  const opens = (which: DialogName): { onClick(): void; 'aria-haspopup': 'dialog' } => ({
    onClick: () => (dialog.value = which),
    'aria-haspopup': 'dialog',
  })
  return (
    <div class="menus">
      <h1>{isVisiting && owner !== undefined ? `${owner}: ${open.title.value}` : open.title}</h1>
      <SaveStatus open={open} />
      <span class="partners" role="status">
        {[...partners].map(([student, partner]) => (
          <span key={student} style={{ background: colourOf(student) }}>
            {partner} is here
          </span>
        ))}
      </span>
      <button {...opens('Projects')}>Projects</button>
      <button {...opens('Versions')}>Versions</button>
      {!isVisiting && (
        <>
          <button {...opens('Share')}>Share</button>
          {settings.publishes && <button {...opens('Publish')}>Publish</button>}
          {lesson !== undefined && <button {...opens('Hand in')}>Hand in</button>}
          <button {...opens('Help')}>Ask for help</button>
        </>
      )}
      {!isVisiting && !settings.hasList && dialog.value !== 'You' && !hasSeenCode(desk.account.identity) && (
        <button class="nudge" title="It opens your work on another device" {...opens('You')}>
          Get your code
        </button>
      )}
      <button class="student" title="Your personal code, and signing out" {...opens('You')}>
        {name}
      </button>
    </div>
  )
}

/** A screen reader is told only when something is wrong, and not of every save. */
function SaveStatus({ open }: { readonly open: OpenProject }): VNode {
  const saved = open.saved.value
  const isWrong = saved === 'only here' || saved === 'nowhere'
  const why = open.sender.trouble.value?.message ?? 'The server has not answered yet.'
  const advice =
    saved === 'nowhere' ? " This browser's storage is full or switched off. Download the project, under Projects." : ''
  return (
    <>
      <span class="saved" data-saved={saved}>
        {WORDS[saved]}
      </span>
      <p class="unsaved" role="status">
        {isWrong && `${WORDS[saved]}. ${why}${advice}`}
      </p>
    </>
  )
}
