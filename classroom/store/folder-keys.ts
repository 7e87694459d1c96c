// The keys that are kept in the data folder, each as a line of text.
import { existsSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { makeSecret } from '../../core/text/names.js'
import { OWNER_ONLY } from '../../universe/server/journal-file.js'

export interface Keys {
  /** It is kept so that the console's link outlives a restart. */
  readonly console: string
  /** The key to saved tables, in place of this computer's. A folder has one if it was copied from a database. */
  readonly table?: string
}

const fileOf = (folder: string, name: keyof Keys): string => join(folder, `${name}-key`)

export function readKey(folder: string, name: keyof Keys): string | undefined {
  const file = fileOf(folder, name)
  const key = existsSync(file) ? readFileSync(file, 'utf8').trim() : ''
  return (name === 'console' ? /^[\w-]{16,}$/ : /./).test(key) ? key : undefined
}

export function writeKey(folder: string, name: keyof Keys, key: string): string {
  writeFileSync(fileOf(folder, name), `${key}\n`, { mode: OWNER_ONLY })
  return key
}

/** The console's is made if there is none. */
export const keysIn = (folder: string): Keys => ({
  console: readKey(folder, 'console') ?? writeKey(folder, 'console', makeSecret()),
  table: readKey(folder, 'table'),
})
