import { html, type Html } from '../../core/text/markup.js'
import { type Asset, asset } from './asset.js'

/** A whole page, with the site's style. */
export function htmlPage(title: string, head: Html, body: Html): Asset {
  const page = html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>${title}</title>
        <link rel="icon" href="/_teachpack/icon.svg" />
        <link rel="stylesheet" href="/_teachpack/site.css" />
        ${head}
      </head>
      <body>
        ${body}
      </body>
    </html>`
  return asset(page.markup, 'text/html')
}
