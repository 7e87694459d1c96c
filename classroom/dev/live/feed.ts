import type { ServerResponse } from 'node:http'
import { LIVE_PATH, type LiveNews } from './page/news.js'
import type { Route } from '../../site/http.js'

/** Keeps every open page told of the latest build and its problems, as server-sent events. */
export class LiveFeed {
  private readonly pages = new Map<ServerResponse, { readonly isOwn: boolean }>()

  constructor(private news: LiveNews) {}

  readonly route: Route = ({ path, raw, response }) => {
    if (`/${path.join('/')}` !== LIVE_PATH) return undefined
    response
      .writeHead(200, { 'content-type': 'text/event-stream', 'cache-control': 'no-store' })
      .write('retry: 500\n\n')
    // A universe's fault shows its state, so problems are for the author's machine alone.
    const isOwn = /^(::1|(::ffff:)?127\..*)$/.test(raw.socket.remoteAddress ?? '')
    this.pages.set(response, { isOwn })
    response.on('close', () => this.pages.delete(response))
    this.send(response, isOwn)
    return 'taken'
  }

  current(): LiveNews {
    return this.news
  }

  tell(news: LiveNews): void {
    this.news = news
    for (const [page, { isOwn }] of this.pages) this.send(page, isOwn)
  }

  private send(page: ServerResponse, isOwn: boolean): void {
    page.write(`data: ${JSON.stringify(isOwn ? this.news : { ...this.news, problems: [] })}\n\n`)
  }
}
