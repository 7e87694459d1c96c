// How the class page's buttons reach the server.
import { EDITOR_PATH } from '../../../editor/settings.js'
import { rememberShowing } from '../../../editor/project/showing.js'
import { rememberInTab } from '../../../editor/work/identity.js'
import { remember } from '../../../world/browser/storage.js'
import { addressOf } from '../../console/page/requests.js'
import type { Post } from '../../console/page/screen.js'
import { CLASS_PAGE, type ClassOrder, type Visit } from '../api.js'

export const classAddress: typeof addressOf = (route, query) => addressOf(`${CLASS_PAGE}/${route}`, query)

export const order = <T>(post: Post, given: ClassOrder): Promise<T | undefined> => post<T>(classAddress('order'), given)

/** A tab that this one opens begins with a copy of its session storage, so the instructor's secret is in no address. */
export async function openProject(post: Post, project: string): Promise<void> {
  const visit = await order<Visit>(post, { action: 'visit', project })
  if (visit === undefined) return
  rememberInTab(visit.identity)
  rememberShowing(project, visit.file)
  remember('localStorage', 'password', visit.password)
  const address = `${EDITOR_PATH}?project=${project}`
  if (open(address) === null) location.assign(address)
}
