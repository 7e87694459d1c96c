import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'

/**
 * Where a program that tests need is installed: the path in the environment variable `setting`, or else the first of
 * `names` on PATH or in `folders`. When there is none it says so loudly, and under TEACHPACK_NO_SKIPS it throws.
 */
export function findProgram(
  setting: string,
  names: readonly string[],
  folders: readonly string[] = [],
): string | undefined {
  const onPath = [...(process.env['PATH'] ?? '').split(delimiter), ...folders].flatMap((folder) =>
    names.flatMap((name) => [join(folder, name), join(folder, `${name}.exe`)]),
  )
  const chosen = process.env[setting]
  const found = (chosen === undefined ? onPath : [chosen]).find((path) => existsSync(path))
  if (found === undefined) announceSkip(`${names[0]} was not found. Put it on PATH, or its path in ${setting}.`)
  return found
}

/** Says that some tests will not run, and why. CI allows no skips. */
export function announceSkip(why: string): void {
  if (process.env['TEACHPACK_NO_SKIPS']) throw new Error(`A test cannot run: ${why}`)
  process.stderr.write(`\n!!! TESTS SKIPPED: ${why}\n\n`)
}
