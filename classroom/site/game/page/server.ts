// What a game's page asks of the server that sent it.
import { pathTo } from '../../../../core/wire/address.js'
import type { Fault } from '../../../../core/program/fault.js'

/** Posts JSON, and gives the answer's text. A refusal is thrown, in the server's words. */
async function post(game: string, route: string, body: object): Promise<string> {
  const response = await fetch(pathTo(game, route), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    signal: AbortSignal.timeout(10_000),
  }).catch(() => Promise.reject(new Error('The server did not answer.')))
  const text = await response.text()
  if (!response.ok) throw new Error(text)
  return text
}

/** WebKit leaves the query out of the addresses in a stack, and the server needs the script's version from it. */
function withVersion(stack: string): string {
  const src = document.querySelector<HTMLScriptElement>('script[src*="/_page/world.js?"]')?.src
  return src === undefined ? stack : stack.replaceAll(`${src.split('?')[0]}:`, () => `${src}:`)
}

/** The same fault, with the student's line. Only the server has the source map. */
export const locateFault = async (game: string, fault: Fault): Promise<Fault> =>
  JSON.parse(await post(game, '_locate', { ...fault, stack: withVersion(fault.stack) })) as Fault

export const addBot = (game: string, room: string, password: string | undefined): Promise<unknown> =>
  post(game, '_bot', { room, password })
