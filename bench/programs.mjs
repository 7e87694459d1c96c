// The tests' way to find Racket, start Chromium and be a student at the editor. It is TypeScript, so it is compiled first.
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

buildSync({
  entryPoints: ['chromium', 'programs', 'work'].map((name) => here(`../test-support/${name}.ts`)),
  outdir: here('../.teachpack/bench'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
})

export const { launchChromium, noChromium } = await import('../.teachpack/bench/chromium.js')
export const { findProgram } = await import('../.teachpack/bench/programs.js')
export const { newIdentity, newListing, workClient } = await import('../.teachpack/bench/work.js')
