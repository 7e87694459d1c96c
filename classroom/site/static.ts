import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { Hono } from 'hono'
import { compileDecoder } from '../../compile/node/decoder-script.js'
import { dependencyFolder, inPackage } from '../../compile/node/installation.js'
import { FORMATS } from '../../world/image/files/formats.js'
import type { Env, Routes } from './app.js'
import { type Asset, asset, send, sendForGood } from './asset.js'

/** Serves the site's style, its icon, the fonts and the decoders of pictures. */
export function staticRoutes(): Routes {
  const fonts = join(dependencyFolder('dejavu-fonts-ttf'), 'ttf')
  const faces = readdirSync(fonts)
  const read = new Map<string, Asset>()
  const file = (path: string, type: string): Asset =>
    read.get(path) ?? (read.set(path, asset(readFileSync(path), type)).get(path) as Asset)
  const decoders = new Map<string, Promise<Asset>>()

  return new Hono<Env>()
    .get('/_teachpack/site.css', (c) => send(c, file(inPackage('classroom/site/site.css'), 'text/css')))
    .get('/_teachpack/icon.svg', (c) => send(c, file(inPackage('classroom/site/icon.svg'), 'image/svg+xml')))
    .get('/_teachpack/decoders/:file', async (c) => {
      const format = FORMATS.find((each) => `${each}.js` === c.req.param('file'))
      if (format === undefined) return c.notFound()
      const script = decoders.get(format) ?? compileDecoder(format).then((code) => asset(code, 'text/javascript'))
      decoders.set(format, script)
      return send(c, await script)
    })
    .get('/_teachpack/fonts/:face', (c) => {
      const face = c.req.param('face')
      return faces.includes(face) ? sendForGood(c, file(join(fonts, face), 'font/ttf')) : c.notFound()
    })
}
