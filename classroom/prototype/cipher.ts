// A saved table holds every hand and the order of every deck, and a player keeps the file. So it is encrypted, with a
// key that stays on the computer that hosts the game.
import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes } from 'node:crypto'
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { homedir } from 'node:os'
import { dirname, join } from 'node:path'
import { deflateRawSync, inflateRawSync } from 'node:zlib'
import type { Cipher } from '../../games/tabletop/prototype.js'

const CIPHER = 'aes-256-gcm'
const NONCE_BYTES = 12
const TAG_BYTES = 16
/** How well a table compresses depends a little on its secrets, so the size is rounded up to a multiple of this. */
const BLOCK_BYTES = 4096

/** Encrypting the same text twice gives the same result, so that a room's journal replays. */
export function makeCipher(secret: () => string): Cipher {
  const key = (use: string): Buffer => createHash('sha256').update(`${use} ${secret()}`).digest()
  return {
    encrypt(text) {
      const packed = deflateRawSync(text)
      const padded = Buffer.concat([packed], Math.ceil(packed.length / BLOCK_BYTES) * BLOCK_BYTES)
      const nonce = createHmac('sha256', key('nonce')).update(padded).digest().subarray(0, NONCE_BYTES)
      const aes = createCipheriv(CIPHER, key('cipher'), nonce)
      return Buffer.concat([nonce, aes.update(padded), aes.final(), aes.getAuthTag()]).toString('base64')
    },
    decrypt(encrypted) {
      const bytes = Buffer.from(encrypted, 'base64')
      try {
        const options = { authTagLength: TAG_BYTES }
        const decipher = createDecipheriv(CIPHER, key('cipher'), bytes.subarray(0, NONCE_BYTES), options)
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES))
        const padded = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()])
        return inflateRawSync(padded).toString()
      } catch {
        return undefined
      }
    },
  }
}

export const TABLE_KEY = 'TEACHPACK_TABLE_KEY'

const keyFile = (): string => join(homedir(), '.teachpack', 'table-key')

/** This computer's secret, if it has one yet. */
export const knownSecret = (): string | undefined =>
  process.env[TABLE_KEY] || (existsSync(keyFile()) ? readFileSync(keyFile(), 'utf8').trim() : undefined)

/** This computer's secret: TEACHPACK_TABLE_KEY, or else a file in the home folder, made when it is first needed. */
export function hostSecret(): string {
  const known = knownSecret()
  if (known !== undefined) return known
  const secret = randomBytes(32).toString('hex')
  mkdirSync(dirname(keyFile()), { recursive: true })
  writeFileSync(keyFile(), `${secret}\n`, { mode: 0o600, flag: 'wx' })
  return secret
}
