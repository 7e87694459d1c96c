import { execFileSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { expect, test } from 'vitest'

test('the diagram in the docs is that of War as it is now', () => {
  const script = fileURLToPath(new URL('war-diagram.mjs', import.meta.url))
  const fresh = execFileSync(process.execPath, [script, '--print'], { encoding: 'utf8' })
  const saved = readFileSync(new URL('../docs/diagrams/war.svg', import.meta.url), 'utf8')
  expect(saved, 'Draw it again with: node scripts/war-diagram.mjs').toBe(fresh)
})
