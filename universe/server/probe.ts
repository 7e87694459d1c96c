import type { RequestListener } from 'node:http'
import * as t from 'io-ts'

/** Where a command asks, before it starts, whether an address is any good: `?game=war`. */
export const PROBE_PATH = '/_teachpack/probe'

export const ProbeAnswer = t.type({
  games: t.readonlyArray(t.string),
  /** Whether `game` is the name of one of them, or the code of a room. */
  known: t.boolean,
})
export type ProbeAnswer = t.TypeOf<typeof ProbeAnswer>

/** Answers probes, and leaves every other request to `pages`. */
export function answeringProbes(
  answerFor: (game: string) => ProbeAnswer | Promise<ProbeAnswer>,
  pages?: RequestListener,
): RequestListener {
  return (request, response) => {
    const [path, query] = (request.url ?? '').split('?')
    if (path !== PROBE_PATH) {
      return pages === undefined
        ? void response.writeHead(404).end('This server has no pages.')
        : pages(request, response)
    }
    void Promise.resolve(answerFor(new URLSearchParams(query).get('game') ?? '')).then((answer) =>
      response
        .writeHead(200, { 'content-type': 'application/json', 'cache-control': 'no-store' })
        .end(JSON.stringify(answer)),
    )
  }
}
