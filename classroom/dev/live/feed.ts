import { once } from 'node:events'
import { Hono } from 'hono'
import { stream } from 'hono/streaming'
import type { Env, Routes } from '../../site/app.js'
import { LIVE_PATH, type LiveNews } from './page/news.js'

/** Keeps every open page told of the latest build and its problems, as server-sent events. */
export class LiveFeed {
  private readonly pages = new Set<(news: LiveNews) => void>()

  constructor(private news: LiveNews) {}

  readonly routes: Routes = new Hono<Env>().get(LIVE_PATH, (c) => {
    // A universe's fault shows its state, so problems are for the author's machine alone.
    const isOwn = /^(::1|(::ffff:)?127\..*)$/.test(c.env.incoming.socket.remoteAddress ?? '')
    c.header('content-type', 'text/event-stream')
    c.header('cache-control', 'no-store')
    return stream(c, async (events) => {
      const tellPage = (news: LiveNews): void =>
        void events.write(`data: ${JSON.stringify(isOwn ? news : { ...news, problems: [] })}\n\n`)
      tellPage(this.news)
      this.pages.add(tellPage)
      await once(c.env.outgoing, 'close').finally(() => this.pages.delete(tellPage))
    })
  })

  current(): LiveNews {
    return this.news
  }

  tell(news: LiveNews): void {
    this.news = news
    for (const tellPage of this.pages) tellPage(news)
  }
}
