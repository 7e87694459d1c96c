// What the editor needs to play a prototype. The server reads its one file, and the scripts run only in the browser.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join, sep } from 'node:path'
import { Hono } from 'hono'
import * as t from 'io-ts'
import pLimit from 'p-limit'
import { compile } from '../../compile/node/compile.js'
import { inPackage } from '../../compile/node/installation.js'
import { makeScratch, removeScratch } from '../../compile/node/scratch.js'
import { programOf } from '../../compile/program.js'
import { PlainError } from '../../core/text/plain-error.js'
import { PROTOTYPE_ADDRESS, PROTOTYPE_FILE, TABLETOP_ADDRESS, type TabletopCode } from '../../editor/settings.js'
import { readPrototype } from '../prototype/read.js'
import type { Env, Routes } from '../site/app.js'
import { type Asset, json, send } from '../site/asset.js'
import { needing } from '../site/class-password.js'
import { readJson } from '../site/read-json.js'

const TABLETOP = inPackage('games', 'tabletop')
const MOST_CHARACTERS = 50_000
const MOST_WAITING = 300

const Sent = t.type({ path: t.string, text: t.string })

export function tabletopRoutes(password: string | undefined): Routes {
  let code: Promise<Asset> | undefined
  const inTurn = pLimit(1)
  return new Hono<Env>()
    .get(TABLETOP_ADDRESS, async (c) => send(c, await (code ??= tabletopCode().then(json))))
    .post(PROTOTYPE_ADDRESS, needing(password), async (c) => {
      const sent = await readJson(c, Sent)
      if (inTurn.pendingCount >= MOST_WAITING) throw new PlainError('The server is busy. Try again.')
      return send(c, json(await inTurn(read, sent)))
    })
}

async function read({ path, text }: t.TypeOf<typeof Sent>): Promise<unknown> {
  const [, name] = PROTOTYPE_FILE.exec(path) ?? []
  if (name === undefined) throw new PlainError('A prototype is in a file named prototype.yaml or prototype.json.')
  if (text.length > MOST_CHARACTERS)
    throw new PlainError(
      `${path} has ${text.length} characters, and the editor plays prototypes of up to ${MOST_CHARACTERS}.`,
    )
  const folder = makeScratch()
  const asInProject = (words: string): string =>
    words.replaceAll(folder + sep, () => path.slice(0, -name.length)).replaceAll(folder, '.')
  try {
    writeFileSync(join(folder, name), text)
    const { prototype, notes } = await readPrototype(join(folder, name))
    return { prototype, notes: notes.map(asInProject) }
  } catch (error) {
    throw error instanceof PlainError ? new PlainError(asInProject(error.message)) : error
  } finally {
    removeScratch(folder)
  }
}

async function tabletopCode(): Promise<TabletopCode> {
  const entry = join(TABLETOP, 'page.ts')
  const main = [
    `import { startInFrame } from ${JSON.stringify(inPackage('dist/editor/tabletop/in-frame.js'))}`,
    `import page from ${JSON.stringify(entry)}`,
    'startInFrame(page)',
  ].join('\n')
  const { code: script, style } = programOf(await compile(entry, { kind: 'page', main }))
  const inTable = readdirSync(join(TABLETOP, 'table')).map((name) => `table/${name}`)
  const paths = ['universe.ts', 'protocol.ts', 'prototype.ts', ...inTable].filter((path) =>
    /(?<!\.test)\.ts$/.test(path),
  )
  return {
    script,
    style: readFileSync(inPackage('classroom/site/site.css'), 'utf8') + style,
    sources: Object.fromEntries(paths.map((path) => [path, readFileSync(join(TABLETOP, path), 'utf8')])),
  }
}
