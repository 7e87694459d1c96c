// The page of Spoons. To a universe, a player who pressed Leave is like one whose network failed, and the referee would
// keep their seat. So this page gives the seat up before it closes.
import { mount, type Mounted, type MountOptions } from 'teachpack/browser'
import type { Request } from 'teachpack/referee'
import type { Move } from './rules/protocol'
import { leaveTable, type Screen } from './view/screen'
import world from './world'

export default function page(element: HTMLElement, options: MountOptions): Mounted<Screen, Request<Move>> {
  const mounted = mount(world, element, options)
  return {
    ...mounted,
    close() {
      mounted.update(leaveTable)
      return mounted.close()
    },
  }
}
