// Which of a project's files this tab shows.
import { recall, remember } from '../../world/browser/storage.js'

export const recallShowing = (project: string): string | undefined => recall('sessionStorage', `showing.${project}`)

export const rememberShowing = (project: string, path: string | undefined): boolean =>
  remember('sessionStorage', `showing.${project}`, path)
