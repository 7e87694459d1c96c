import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { fileURLToPath } from 'node:url'
import { defineConfig } from 'vitest/config'

type Manifest = { readonly exports: Record<string, { readonly default?: string }> }

const inProject = (path: string): string => fileURLToPath(new URL(path, import.meta.url))
const manifest = JSON.parse(readFileSync(inProject('package.json'), 'utf8')) as Manifest

/** Tests import each entry point from its source, so that they see an edit without a build. */
const entryPoints = Object.entries(manifest.exports).flatMap(([path, { default: built }]) =>
  built === undefined
    ? []
    : [
        {
          find: new RegExp(`^teachpack${path.slice(1)}$`),
          replacement: inProject(built.replace('dist/', '').replace(/js$/, 'ts')),
        },
      ],
)

export default defineConfig({
  resolve: {
    alias: [...entryPoints, { find: '#image-platform', replacement: inProject('world/image/platform/node.ts') }],
  },
  test: {
    include: ['**/*.test.ts'],
    // The tests in lessons/ are the students': a starter's are meant to fail.
    exclude: ['**/node_modules/**', 'dist/**', '**/fixtures/**', 'lessons/*/**'],
    // Many tests only wait for a page or a server, so even two cores can run three at once.
    maxWorkers: Math.max(3, Math.min(4, availableParallelism() - 1)),
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
})
