// A protocol with a flaw: a world says where it is.
import * as t from 'io-ts'
import { protocol } from 'teachpack'
import { place, wholePool } from '../protocol'

export const trusting = protocol({ toUniverse: t.type({ x: place }), toWorld: wholePool })
