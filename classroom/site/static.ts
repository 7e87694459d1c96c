import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { dependencyFolder, inPackage } from '../../compile/node/installation.js'
import { type Asset, asset, KEEP_FOR_GOOD, type Route } from './http.js'

const FILES = new Map([
  ['site.css', 'text/css'],
  ['icon.svg', 'image/svg+xml'],
])

/** Serves /_teachpack/…: the site's style, its icon and the fonts. */
export function staticRoute(): Route {
  const fonts = join(dependencyFolder('dejavu-fonts-ttf'), 'ttf')
  const faces = readdirSync(fonts)
  const read = new Map<string, Asset>()
  const file = (path: string, type: string): Asset =>
    read.get(path) ?? (read.set(path, asset(readFileSync(path), type)).get(path) as Asset)

  return ({ method, path }) => {
    const [top, first = '', second = ''] = path
    if (method !== 'GET' || top !== '_teachpack' || path.length > 3) return undefined
    const type = FILES.get(first)
    if (type !== undefined) return { body: file(inPackage('classroom/site', first), type) }
    if (first === 'fonts' && faces.includes(second))
      return { headers: KEEP_FOR_GOOD, body: file(join(fonts, second), 'font/ttf') }
    return undefined
  }
}
