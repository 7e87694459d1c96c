// Preloaded into the servers that tests start, so that their rooms are dealt the same cards in every run.
// TEACHPACK_DEALS, which may be any text, chooses other deals.
import { createHash } from 'node:crypto'

const systemValues = crypto.getRandomValues.bind(crypto)
let dealt = 0

// Only a seed is asked for in 32-bit words. Tokens are bytes, and must still differ after a restart.
crypto.getRandomValues = (array) => {
  if (!(array instanceof Uint32Array)) return systemValues(array)
  const hash = createHash('sha256')
    .update(`${process.env.TEACHPACK_DEALS ?? ''} ${dealt++}`)
    .digest()
  for (const at of array.keys()) array[at] = hash.readUInt32LE(4 * at)
  return array
}
