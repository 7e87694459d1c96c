// A page.ts may import style sheets, and a linked program has only code.
import type { Files } from '../settings.js'

/** The same files, with each style sheet as a module that adds it to the page. */
export const withStylesAsCode = (files: Files): Files =>
  new Map(
    [...files].map(([path, file]) => [path, /\.css$/i.test(path) && typeof file === 'string' ? asCode(file) : file]),
  )

/** An `@import` or a `url()` would be a request. It is written as an import, which is refused with its line. */
function asCode(sheet: string): string {
  const lines = sheet.replace(/\/\*[^]*?\*\//g, (comment) => comment.replace(/./g, '')).split('\n')
  const requests = lines.map((line) => /@import[^;]*|url\(\s*(?!["'\s]*(data:|#))[^)]*\)/i.exec(line)?.[0])
  const imports = requests.map((request) =>
    request === undefined ? '' : `import ${JSON.stringify(request.replaceAll('"', "'"))}`,
  )
  return `${imports.join('\n')}\ndocument.head.appendChild(document.createElement('style')).textContent = ${JSON.stringify(sheet)}`
}
