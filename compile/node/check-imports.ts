// Of a name that a library does not have, Node says only the name, and vitest says nothing. This finds its line.
import { existsSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { build, type Plugin } from 'esbuild'
import { STAND_IN, suppliedFile } from './libraries.js'
import { bundlingError } from '../problem.js'
import { isStudentCode } from './sources.js'

/** Throws a ProblemError if any of `files` imports a name from teachpack, fp-ts or io-ts that is not there. */
export async function checkImports(files: readonly string[]): Promise<void> {
  const own = files.filter((file) => isStudentCode(file) && existsSync(file))
  if (own.length === 0) return
  await build({
    entryPoints: own.map((file, number) => ({ in: file, out: String(number) })),
    outdir: 'unwritten',
    bundle: true,
    write: false,
    format: 'esm',
    tsconfigRaw: {},
    logLevel: 'silent',
    plugins: [librariesAsNames],
  }).catch((failure: unknown) => Promise.reject(bundlingError(failure, process.cwd())))
}

/** Each library stands in as a list of its names, and nothing else is followed. */
const librariesAsNames: Plugin = {
  name: 'teachpack',
  setup(build) {
    build.onResolve({ filter: /^/ }, ({ path, kind }) => {
      if (kind === 'entry-point') return undefined
      return suppliedFile(path) === undefined ? { external: true } : { path, namespace: STAND_IN }
    })
    build.onLoad({ filter: /^/, namespace: STAND_IN }, async ({ path }) => {
      const names = Object.keys((await import(pathToFileURL(suppliedFile(path) ?? '').href)) as object)
      return { contents: `const any = 0; export { ${names.map((name) => `any as ${JSON.stringify(name)}`).join()} }` }
    })
  },
}
