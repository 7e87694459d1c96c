// The tests' way to find Racket and start Chromium. It is TypeScript, so it is compiled first.
import { fileURLToPath } from 'node:url'
import { buildSync } from 'esbuild'

const here = (path) => fileURLToPath(new URL(path, import.meta.url))

buildSync({
  entryPoints: [here('../test-support/chromium.ts'), here('../test-support/programs.ts')],
  outdir: here('../.teachpack/bench'),
  bundle: true,
  platform: 'node',
  format: 'esm',
  packages: 'external',
})

export const { launchChromium, noChromium } = await import('../.teachpack/bench/chromium.js')
export const { findProgram } = await import('../.teachpack/bench/programs.js')
