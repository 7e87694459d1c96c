// The scripts that world/image/files/fetched-decoders.ts fetches.
import { programOf } from '../program.js'
import { FOR_BROWSER } from './compile.js'
import { buildProgram } from './esbuild.js'
import { PACKAGE_ROOT } from './installation.js'

/** The script for a format such as 'gif'. It leaves `decodeGif` in a variable that the page declares. */
export async function compileDecoder(format: string): Promise<string> {
  const name = `decode${format.charAt(0).toUpperCase()}${format.slice(1)}`
  const contents = `import { ${name} } from './dist/world/image/files/${format}.js'; __decoder = ${name}`
  const stdin = { contents, resolveDir: PACKAGE_ROOT }
  return programOf(await buildProgram(PACKAGE_ROOT, { ...FOR_BROWSER, stdin, minify: true })).code
}
