// States and events as the panel writes them.
import { show } from '../../../core/text/show.js'
import type { Step } from './event-log.js'

/** "key 'left'", "receive ['deal', 3], sent 'ready'". */
export function describeStep({ event, sent }: Pick<Step, 'event' | 'sent'>): string {
  return describeEvent(event) + (sent === undefined ? '' : `, sent ${show(sent)}`)
}

function describeEvent(event: Step['event']): string {
  switch (event?.type) {
    case undefined:
      return 'start'
    case 'tick':
    case 'update':
      return event.type
    case 'key':
    case 'release':
      return `${event.type} ${show(event.key)}`
    case 'mouse':
      return `mouse ${event.x}, ${event.y}, ${show(event.kind)}`
    case 'resize':
      return `resize ${event.width}, ${event.height}`
    case 'connect':
      return `connect ${show(event.me)}`
    case 'receive':
      return `receive ${show(event.message)}`
    case 'disconnect':
      return `disconnect ${show(event.reason)}`
  }
}
