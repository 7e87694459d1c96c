import { readdirSync, readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { reference } from '../../scripts/image-reference.mjs'
import * as library from './index.js'

const inDocs = (path) => new URL(`../../docs/${path}`, import.meta.url)
const STALE = 'Out of date. Run: npm run build, and then node scripts/image-reference.mjs'

/** The soft edges of a frozen image depend on which canvas drew it. */
const comparable = (file, svg) => (file === 'freeze.svg' ? svg.replace(/base64,[^"]*|(?<=["#])t\w+/g, '') : svg)

test('the reference shows every export, and is up to date', async () => {
  const { page, pictures } = await reference(library)
  expect(Array.from(page.matchAll(/^### (\w+)/gm), ([, name]) => name).sort()).toEqual(Object.keys(library).sort())
  expect(readFileSync(inDocs('image-reference.md'), 'utf8'), STALE).toBe(page)
  for (const [file, svg] of pictures) {
    expect(comparable(file, readFileSync(inDocs(`images/${file}`), 'utf8')), STALE).toBe(comparable(file, svg))
  }
  const unused = readdirSync(inDocs('images')).filter((file) => file.endsWith('.svg') && !pictures.has(file))
  expect(unused, STALE).toEqual([])
})
