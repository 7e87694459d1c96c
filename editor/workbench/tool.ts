// The ways in which a part of the editor joins the page.
import type { Extension } from '@codemirror/state'
import type { VNode } from 'preact'

/** A tab under the picture. One whose view is nothing is not offered. */
export interface Tab {
  readonly name: string
  view(isShown: boolean): VNode | undefined
}

/** What is added to the view of the file at a path. */
export type CodeExtension = (path: string) => Extension

export interface Tool {
  readonly tabs?: readonly Tab[]
  readonly extension?: CodeExtension
  /** What stands beside the code. */
  readonly aside?: () => VNode | undefined
  /** What is shown in place of the worlds, for as long as there is anything. */
  readonly stage?: () => VNode | undefined
  /** It is offered a press of Run, and says whether it has taken it. */
  readonly run?: () => boolean
  /** Every tool hears a press of Check, and says whether it had anything to check. */
  readonly check?: () => boolean
}
