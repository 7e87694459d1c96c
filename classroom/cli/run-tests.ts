// Runs a student's tests with our vitest, in a folder that has no node_modules and no configuration.
import { realpathSync, statSync } from 'node:fs'
import { dirname, resolve } from 'node:path'
import { createVitest, startVitest, type TestUserConfig, type Vite, type VitestPluginContext } from 'vitest/node'
import { DEFAULT_GUARD_SECONDS } from '../../core/program/guard.js'
import { isStudentFile } from '../../core/program/place.js'
import { PlainError } from '../../core/text/plain-error.js'
import { printable } from '../../core/text/show.js'
import { TEST_MILLISECONDS } from '../../testing/vitest/set-up.js'
import { addGuards } from '../../compile/node/add-guards.js'
import { checkImports } from '../../compile/node/check-imports.js'
import { Review } from '../../compile/mistakes/review.js'
import { sourcesOf } from '../../compile/node/sources.js'
import { unlessTooHard } from '../../compile/node/time-limit.js'
import { describeProblem } from '../../compile/problem.js'
import { printExamples, watchExamples } from './test-examples.js'
import { findGame } from '../games/find.js'
import { suppliedFile } from '../../compile/node/libraries.js'
import { inPackage } from '../../compile/node/installation.js'
import { makeScratch, removeScratch } from '../../compile/node/scratch.js'

const TEST_FILE = /\.(test|spec)\.\w+$/

const slashed = (path: string): string => path.replaceAll('\\', '/')
const literally = (text: string): string => text.replace(/[.*+?^${}()|[\]\\]/g, '\\$&')

/** Supplies the libraries, and refuses a name that one of them does not have. */
const libraries: Vite.Plugin = {
  name: 'teachpack',
  enforce: 'pre',
  resolveId(path) {
    const file = suppliedFile(path)
    return file && slashed(file)
  },
  transform: (_, file) => checkImports([file]),
}

const guards: Vite.Plugin = {
  name: 'teachpack guards',
  enforce: 'pre',
  transform: (text, file) => (isStudentFile(file) ? addGuards(text, file) : undefined),
}

/** After each run, prints the remarks on the files that the tests have imported. They fail nothing. */
function remarks(): Vite.Plugin & { configureVitest(context: VitestPluginContext): void } {
  const files = new Set<string>()
  function onTestRunEnd(): void {
    const problems = unlessTooHard(() => new Review(sourcesOf([...files])).problems) ?? []
    // Whatever else is wrong has failed a test, if any test ran it.
    for (const problem of problems) if (problem.kind !== 'clause') console.error(`${describeProblem(problem)}\n`)
  }
  return {
    name: 'teachpack remarks',
    transform(_, file) {
      if (!TEST_FILE.test(file)) files.add(file)
    },
    configureVitest: ({ vitest }) => void vitest.config.reporters.push({ onTestRunEnd }),
  }
}

/** The two configurations, vitest's and vite's, that let a test in `folder` import what a program can. */
function studentVitestConfig(
  folder: string,
  cacheDir: string,
  stepSeconds: number,
): readonly [TestUserConfig & { config: false }, Vite.UserConfig] {
  const built = new RegExp(`^${literally(slashed(inPackage('dist')))}/`)
  return [
    {
      root: folder,
      config: false,
      setupFiles: [inPackage('dist/classroom/cli/vitest-set-up.js')],
      provide: { stepSeconds },
      testTimeout: TEST_MILLISECONDS,
      cache: false,
      onStackTrace: (_, { file }) => isStudentFile(file),
      server: { deps: { external: [built] } },
    },
    {
      cacheDir,
      plugins: [libraries, guards, remarks()],
      server: { fs: { strict: false } },
      // Neither a tsconfig.json nor a PostCSS set-up in some folder above has any say.
      oxc: { tsconfig: false } as Vite.OxcOptions,
      css: { postcss: {} },
    },
  ]
}

/** The folder to run in, and the one file to run if only one was named. */
export function findTests(argument: string): { readonly folder: string; readonly file?: string } {
  const found = statSync(resolve(argument), { throwIfNoEntry: false })
  if (found === undefined) return { folder: findGame(argument).folder }
  const path = realpathSync(argument)
  if (found.isDirectory()) return { folder: path }
  return { folder: dirname(path), file: TEST_FILE.test(path) ? path : undefined }
}

/** Runs the tests and sets the exit code. With `watch`, it runs them again after each change until it is stopped. */
export async function runTests(
  { folder, file }: ReturnType<typeof findTests>,
  watch: boolean,
  stepSeconds = DEFAULT_GUARD_SECONDS,
): Promise<void> {
  const cacheDir = makeScratch()
  process.once('exit', () => removeScratch(cacheDir))
  const [config, viteConfig] = studentVitestConfig(folder, cacheDir, stepSeconds)

  const scout = await createVitest('test', { ...config, watch: false }, viteConfig)
  const files = await scout.globTestSpecifications().finally(() => scout.close())
  const hadExamples = await printExamples({ folder, file }, stepSeconds)
  if (watch) watchExamples({ folder, file }, stepSeconds)
  if (files.length === 0 && !watch && hadExamples) return
  if (files.length === 0 && !watch)
    throw new PlainError(`There are no tests in ${printable(folder)}: expected a file with a name like world.test.ts.`)

  const vitest = await startVitest(
    'test',
    file === undefined ? [] : [file],
    { ...config, watch, run: !watch },
    viteConfig,
  )
  if (!watch) await vitest.exit()
}
