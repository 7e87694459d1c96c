// Pages of one's own, for tests of `mount`: a page's script sees every export of the library as a global.
import { once } from 'node:events'
import { readFile } from 'node:fs/promises'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { basename } from 'node:path'
import { fileURLToPath } from 'node:url'
import { build } from 'esbuild'

export interface OwnPages {
  /** The address of a new page with this body, which then runs `script`. */
  add(script: string, body?: string): string
  close(): void
}

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url))

const ENTRY = `
  import * as core from './index.js'
  import * as images from './world/image/index.js'
  import * as browser from './world/browser/index.js'
  Object.assign(globalThis, core, images, browser)`

/** One script for a browser, from our source. It fails if anything in it imports one of Node's modules. */
export async function scriptForPage(contents: string): Promise<string> {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: inProject('') },
    alias: { '#image-platform': inProject('world/image/platform/browser.ts') },
    bundle: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
  })
  return outputFiles[0]?.text ?? ''
}

export async function serveOwnPages(): Promise<OwnPages> {
  const texts = new Map([['/library.js', await scriptForPage(ENTRY)]])
  const server = createServer(({ url = '' }, response) => {
    response.setHeader('content-type', url.endsWith('.js') ? 'text/javascript' : 'text/html; charset=utf-8')
    if (!url.endsWith('.ttf')) return void response.end(texts.get(url))
    void readFile(inProject(`node_modules/dejavu-fonts-ttf/ttf/${basename(url)}`)).then((font) => response.end(font))
  })
  await once(server.listen(0, '127.0.0.1'), 'listening')

  return {
    add(script, body = '') {
      const path = `/page-${texts.size}`
      const head = '<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0">'
      texts.set(path, `${head}${body}<script type="module">import '/library.js'\n${script}</script>`)
      return `http://127.0.0.1:${(server.address() as AddressInfo).port}${path}`
    },
    close: () => server.close().closeAllConnections(),
  }
}
