// Start from a copy of your 2-ring/universe.ts.
import { type IWorld } from 'teachpack'
import { ball } from '../protocol'

export default ball.universe<readonly IWorld[]>([], {})
