// Writes docs/image-reference.md and its pictures from the comments in world/image, by running every example.
// Build first. The test world/image/reference.test.ts fails when they are out of date.
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'
import { inspect } from 'node:util'
import { runInThisContext } from 'node:vm'
import { format, resolveConfig } from 'prettier'
import { removeScratch } from '../dist/compile/node/scratch.js'

const inProject = (...path) => join(fileURLToPath(new URL('..', import.meta.url)), ...path)
const sourceOf = (file) => readFileSync(inProject('world/image', file), 'utf8')

const INTRODUCTION = `# Image reference

Everything that \`teachpack/image\` exports, with an example of each. [Images](images.md) explains the ideas behind them.
This page is written by \`node scripts/image-reference.mjs\` from the comments in the source.`

/** The headings of index.ts, each with the values exported under it and the files that they come from. */
function sections() {
  return [...sourceOf('index.ts').matchAll(/^\/\/ ([A-Z].*)\n((?:.+\n)+)/gm)].map(([, heading, exports]) => ({
    heading,
    entries: [...exports.matchAll(/export \{([^}]*)\} from '\.\/(.*)\.js'/g)].flatMap(([, names, file]) =>
      names
        .split(',')
        .map((name) => name.trim())
        .filter((name) => /^\w+$/.test(name))
        .map((name) => documentation(name, sourceOf(`${file}.ts`))),
    ),
  }))
}

function documentation(name, source) {
  const comment = new RegExp(`/\\*\\*\\n((?: \\* .*\\n)+) \\*/\\nexport (?:function|const) ${name}\\b`).exec(
    source,
  )?.[1]
  const [purpose, example] = comment?.replace(/^ \* /gm, '').split('@example') ?? []
  if (example === undefined) throw new Error(`${name} needs a comment with an @example.`)
  const declarations = source.matchAll(
    new RegExp(`^export (function ${name}\\([^]*?\\): [^{\\n]+|const ${name}: \\w+)`, 'gm'),
  )
  const signatures = Array.from(declarations, ([, declaration]) => declaration.trim())
  // After a function's overloads comes its implementation, which callers do not see.
  return {
    name,
    purpose: purpose.trim(),
    example: example.trim(),
    signatures: signatures.length > 1 ? signatures.slice(0, -1) : signatures,
  }
}

/** Runs an example as a student would, but reads pictures from docs/images and writes files to `scratch`. */
function run(example, library, scratch) {
  const inFolder =
    (name, at, folder) =>
    (...given) =>
      library[name](...given.with(at, join(folder, given[at])))
  const scope = {
    ...library,
    bitmap: inFolder('bitmap', 0, inProject('docs/images')),
    bitmapFile: inFolder('bitmapFile', 0, inProject('docs/images')),
    saveImage: inFolder('saveImage', 1, scratch),
    saveSvgImage: inFolder('saveSvgImage', 1, scratch),
  }
  return runInThisContext(`({ ${Object.keys(scope).join()} }) => ${example}`)(scope)
}

/** The page, and the SVG text of each of its pictures by file name. */
export async function reference(library) {
  const options = await resolveConfig(inProject('docs/image-reference.md'))
  const tidy = async (code) =>
    (await format(code, { ...options, parser: 'typescript', printWidth: 100 })).replace(/^;/, '').trim()
  const racketNames = new Map(
    sourceOf('fixtures/racket/names.tsv')
      .split('\n')
      .map((line) => line.split('\t').slice(0, 2).reverse()),
  ).set('makePosn', 'make-posn')
  const scratch = mkdtempSync(join(tmpdir(), 'teachpack-reference-'))
  const pictures = new Map()

  function picture(name, image) {
    // White behind it and room around it, so that it shows on a dark page and keeps the ink outside its box.
    // Only the outermost image shows its pinhole, so one with a pinhole goes without.
    const [width, height] = [library.imageWidth(image), library.imageHeight(image)]
    const card = library.underlayXY(library.rectangle(width + 12, height + 12, 'solid', 'white'), 6, 6, image)
    const shown = library.pinholeX(image) === null ? card : image
    const words = library.describeImage(image)
    library.saveSvgImage(library.withDescription(words, shown), join(scratch, 'picture.svg'))
    pictures.set(`${name}.svg`, readFileSync(join(scratch, 'picture.svg'), 'utf8'))
    return `![${words}](images/${name}.svg)`
  }

  async function entry({ name, purpose, example, signatures }) {
    const value = run(example, library, scratch)
    const result = library.isImage(value)
      ? picture(name, value)
      : `gives \`${inspect(value, { breakLength: Infinity })}\``
    const declared = await tidy(signatures.map((signature) => `declare ${signature}`).join('\n'))
    const racket = racketNames.has(name) ? ` In Racket: \`${racketNames.get(name)}\`.` : ''
    const block = (code) => `\`\`\`text\n${code}\n\`\`\``
    return [
      `### ${name}`,
      block(declared.replace(/^declare (function|const) /gm, '')),
      purpose + racket,
      block(await tidy(example)),
      result,
    ].join('\n\n')
  }

  try {
    const all = sections()
    const links = (entries) => entries.map(({ name }) => `[${name}](#${name.toLowerCase()})`).join(', ')
    const parts = [INTRODUCTION, all.map(({ heading, entries }) => `- **${heading}:** ${links(entries)}`).join('\n')]
    for (const { heading, entries } of all) parts.push(`## ${heading}`, ...(await Promise.all(entries.map(entry))))
    return { page: await format(parts.join('\n\n'), { ...options, parser: 'markdown' }), pictures }
  } finally {
    removeScratch(scratch)
  }
}

if (import.meta.url === pathToFileURL(process.argv[1]).href) {
  const { page, pictures } = await reference(await import('teachpack/image'))
  const folder = inProject('docs/images')
  for (const old of readdirSync(folder).filter((file) => file.endsWith('.svg'))) rmSync(join(folder, old))
  for (const [file, svg] of pictures) writeFileSync(join(folder, file), svg)
  writeFileSync(inProject('docs/image-reference.md'), page)
}
