// What `teachpack serve` prints once it is running.
import { shortPath } from '../../compile/node/places.js'
import { counted, printable } from '../../core/text/show.js'
import { GALLERY_PATH } from '../../editor/project/publishing.js'
import { EDITOR_PATH } from '../../editor/settings.js'
import type { Front } from '../process/front.js'
import type { ClassFlags } from './flags.js'
import { type Links, qrForTerminal } from './links.js'
import { loneWorldBanner } from './lone-world.js'
import type { Prepared } from './prepare-games.js'
import { racketBanner } from './racket-port.js'

export interface Started {
  readonly front: Front
  readonly served: readonly Prepared[]
  readonly leftOut: readonly string[]
  readonly links: Links
  /** The console's. */
  readonly key: string
  /** For one server of several: the database, as it may be shown, and where the other servers reach this one. */
  readonly cluster?: { readonly database: string; readonly address: string }
}

export function classBanner({ front, served, leftOut, links, key, cluster }: Started, flags: ClassFlags): string {
  const [link, ...others] = links
  const rooms = served.flatMap(({ supervisor }) => supervisor.listings.all())
  const stale = rooms.filter(({ isStale }) => isStale).length
  const restored = rooms.length - stale
  return [
    '',
    `  Play at   ${link}`,
    ...others.map((other) => `  or at     ${other}`),
    ...(flags.editor ? [`  Editor    ${link}${EDITOR_PATH}`] : []),
    ...(flags.editor && flags.publish ? [`  Gallery   ${link}${GALLERY_PATH}`] : []),
    `  Games     ${printable(served.map(({ game }) => game.name).join(', '))}`,
    ...(leftOut.length > 0 ? [`  Left out  ${printable(leftOut.join(', '))} (see above)`] : []),
    ...racketBanner(front.racketPort, flags, served.find(({ game }) => game.hasUniverse)?.game.name),
    `  Console   ${others.at(-1) ?? link}/_teachpack/console?key=${key}`,
    `  Journals  ${printable(cluster?.database ?? shortPath(front.dataFolder ?? ''))}${restored > 0 ? ` (${counted(restored, 'room')} brought back)` : ''}`,
    ...(stale > 0
      ? [`            ${counted(stale, 'room')} could not be replayed: choose in the console how to go on`]
      : []),
    ...(cluster === undefined ? [] : [`  Servers   reach this one at ${printable(cluster.address)}`]),
    '',
    ...served.flatMap(loneWorldBanner),
    flags.lan === true || flags.publicUrl !== undefined
      ? qrForTerminal(link)
      : '  Only this machine can connect. Add --lan to let others in.',
    '  Ctrl+C stops the server.',
    '',
  ].join('\n')
}
