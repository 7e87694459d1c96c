import { execFile } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { join, resolve } from 'node:path'
import type { LibraryNames } from '../missing-names.js'
import type { Problem } from '../problem.js'
import { lacksAName, plainTypeError, withoutEchoes } from '../type-errors.js'
import { dependencyFolder } from './installation.js'
import { libraryNames } from './library-names.js'
import { placeInFile } from './places.js'
import { makeScratch, removeScratch } from './scratch.js'
import { studentCompilerOptions } from './tsconfig.js'

/** The type errors in some files and in what they import. TypeScript 7 has no API for this, so its command is run. */
export async function typeCheck(files: readonly string[], signal?: AbortSignal): Promise<readonly Problem[]> {
  const typed = files.filter((file) => /\.m?ts$/.test(file))
  if (typed.length === 0) return []
  const { output, folder } = await runTypeScript(typed, [], signal)
  return withoutEchoes(problemsIn(output, folder, lacksAName(output) ? await libraryNames() : new Map()))
}

/** These files, and all that they import. */
export async function filesTypeScriptReads(files: readonly string[]): Promise<readonly string[]> {
  const { output, folder } = await runTypeScript(files, ['--listFilesOnly'])
  return (output.match(/^.*\.d\.[cm]?ts$/gm) ?? []).map((file) => resolve(folder, file))
}

/** Gives what it printed, and the folder that the paths in that start from. */
async function runTypeScript(
  files: readonly string[],
  flags: readonly string[],
  signal?: AbortSignal,
): Promise<{ readonly output: string; readonly folder: string }> {
  const folder = makeScratch()
  try {
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions: studentCompilerOptions(), files }))
    const command = [join(dependencyFolder('typescript'), 'bin/tsc'), '-p', '.', '--pretty', 'false', ...flags]
    const output = await new Promise<string>((done) => {
      execFile(process.execPath, command, { cwd: folder, signal, maxBuffer: 20_000_000 }, (_failed, stdout) =>
        done(stdout),
      )
    })
    return { output, folder }
  } finally {
    removeScratch(folder)
  }
}

/** Reads "world.ts(3,7): error TS2322: …", with the indented lines that follow it. */
function problemsIn(output: string, folder: string, libraries: LibraryNames): readonly Problem[] {
  return [...output.matchAll(/^(?:(\S.*)\((\d+),(\d+)\): )?error TS\d+: (.*(?:\r?\n {2}.*)*)/gm)].map(
    ([, file, line, column, message = '']) => {
      const at = file && { file: resolve(folder, file), line: Number(line), column: Number(column) }
      const place = at ? placeInFile(at) : undefined
      return { kind: 'type', message: plainTypeError(message, place?.code ?? '', libraries), place }
    },
  )
}
