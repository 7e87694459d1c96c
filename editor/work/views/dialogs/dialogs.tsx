import type { VNode } from 'preact'
import { PublishDialog } from '../../../publishing/publish-dialog.js'
import { HandInDialog } from './hand-in.js'
import { HelpDialog } from './help.js'
import { ProjectsDialog } from './projects.js'
import type { DialogProps } from './props.js'
import { ShareDialog } from './share.js'
import { VersionsDialog } from './versions.js'
import { YouDialog } from './you.js'

export type DialogName = 'Projects' | 'Versions' | 'Share' | 'Publish' | 'Hand in' | 'Help' | 'You'

export function Dialogs({ name, ...props }: DialogProps & { readonly name: DialogName }): VNode | null {
  const open = props.desk.current.value
  if (name === 'Projects') return <ProjectsDialog {...props} />
  if (name === 'You') return <YouDialog {...props} />
  if (open === undefined) return null
  const key = open.project.doc.guid
  if (name === 'Publish') {
    const { id, title } = open.listing.value
    const project = { id, title, files: open.project.snapshot.value, showing: open.showing ?? '' }
    return <PublishDialog key={key} account={props.desk.account} project={project} close={props.close} />
  }
  const OfProject = { Share: ShareDialog, Versions: VersionsDialog, 'Hand in': HandInDialog, Help: HelpDialog }[name]
  return <OfProject key={key} {...props} open={open} />
}
