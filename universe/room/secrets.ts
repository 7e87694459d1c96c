// Tokens and secrets are kept, and journalled, only as hashes.
import { sha256 } from '@noble/hashes/sha2.js'

const utf8 = new TextEncoder()
const digestOf = (secret: string): Uint8Array => sha256(utf8.encode(secret))

/** SHA-256, in base64url. */
export const hashOf = (secret: string): string =>
  btoa(String.fromCharCode(...digestOf(secret)))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replace('=', '')

/** Compares two secrets in a time that does not depend on where they differ. */
export function sameSecret(given: string, real: string): boolean {
  const digest = digestOf(real)
  return digestOf(given).reduce((difference, byte, at) => difference | (byte ^ (digest[at] as number)), 0) === 0
}
