import { join } from 'node:path'
import { dependencyFolder, inPackage, MANIFEST } from './installation.js'

/** The TypeScript settings for a student's folder, which has no node_modules: libraries are found in this package. */
export function studentCompilerOptions(): Readonly<Record<string, unknown>> {
  const ours = Object.entries(MANIFEST.exports).flatMap(([path, { types }]) =>
    types === undefined ? [] : [[`teachpack${path.slice(1)}`, [inPackage(types)]] as const],
  )
  const theirs = ['fp-ts', 'io-ts'].flatMap((name) => {
    const folder = dependencyFolder(name)
    return [
      [name, [join(folder, 'lib/index.d.ts')]] as const,
      [`${name}/*`, [join(folder, 'lib/*.d.ts'), join(folder, '*')]] as const,
    ]
  })
  const vitest = ['vitest', [join(dependencyFolder('vitest'), 'dist/index.d.ts')]] as const
  const paths = [...ours, ...theirs, vitest].map(([name, files]) => [
    name,
    files.map((file) => file.replaceAll('\\', '/')),
  ])
  return {
    target: 'es2023',
    lib: ['es2023', 'dom', 'dom.iterable'],
    module: 'esnext',
    moduleResolution: 'bundler',
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    noUncheckedSideEffectImports: false,
    resolveJsonModule: true,
    skipLibCheck: true,
    types: [],
    paths: Object.fromEntries(paths),
  }
}

/** A tsconfig.json that makes an editor understand a student's folder. */
export function editorTsconfig(): string {
  const note = '// Tells your editor where teachpack is on this machine. The teachpack commands do not need this file.'
  return `${note}\n${JSON.stringify({ compilerOptions: studentCompilerOptions() }, null, 2)}\n`
}
