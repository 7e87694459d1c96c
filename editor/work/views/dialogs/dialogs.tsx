import type { VNode } from 'preact'
import { ProjectsDialog } from './projects.js'
import type { DialogProps } from './props.js'
import { ShareDialog } from './share.js'
import { VersionsDialog } from './versions.js'
import { YouDialog } from './you.js'

export type DialogName = 'Projects' | 'Versions' | 'Share' | 'You'

export function Dialogs({ name, ...props }: DialogProps & { readonly name: DialogName }): VNode | null {
  const open = props.desk.current.value
  if (name === 'Projects') return <ProjectsDialog {...props} />
  if (name === 'You') return <YouDialog {...props} />
  if (open === undefined) return null
  const key = open.project.doc.guid
  return name === 'Share' ? (
    <ShareDialog key={key} {...props} open={open} />
  ) : (
    <VersionsDialog key={key} {...props} open={open} />
  )
}
