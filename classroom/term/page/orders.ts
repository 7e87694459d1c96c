// How the class page's buttons reach the server.
import { EDITOR_PATH } from '../../../editor/settings.js'
import type { Identity } from '../../../editor/project/calls.js'
import { rememberInTab } from '../../../editor/work/identity.js'
import { addressOf } from '../../console/page/requests.js'
import type { Post } from '../../console/page/screen.js'
import { CLASS_PAGE, type ClassOrder } from '../api.js'

export const classAddress: typeof addressOf = (route, query) => addressOf(`${CLASS_PAGE}/${route}`, query)

export const order = <T>(post: Post, given: ClassOrder): Promise<T | undefined> => post<T>(classAddress('order'), given)

/** A tab that this one opens begins with a copy of its session storage, so the instructor's secret is in no address. */
export async function openProject(post: Post, project: string): Promise<void> {
  const identity = await order<Identity>(post, { action: 'visit', project })
  if (identity === undefined) return
  rememberInTab(identity)
  const address = `${EDITOR_PATH}?project=${project}`
  if (open(address) === null) location.assign(address)
}
