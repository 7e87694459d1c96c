// How the console's pages talk to the server.
import { CONSOLE_PATH } from '../api.js'

type Query = Readonly<Record<string, string | number | undefined>>

/** Takes the key out of the address bar, where a class could read it. The cookie has it from now on. */
export function hideKey(): void {
  const address = new URL(location.href)
  address.searchParams.delete('key')
  history.replaceState(null, '', address)
}

export function addressOf(route: string, query: Query = {}): string {
  const given = Object.entries(query).flatMap(([name, value]) => (value === undefined ? [] : [[name, String(value)]]))
  return `${CONSOLE_PATH}/${route}?${new URLSearchParams(given).toString()}`
}

/** Asks the server, with a POST if there is a `body`. It rejects with a sentence for the instructor. */
export async function ask<T>(address: string, body?: object): Promise<T> {
  const posting = body && { method: 'POST', body: JSON.stringify(body) }
  // A question is asked again, so its failure is news of the present. An order is given once.
  const silence = posting ? 'No answer came, so that may not have been done.' : 'The server is not answering.'
  const giveUp = (): Promise<never> => Promise.reject(new Error(silence))
  const response = await fetch(address, { ...posting, signal: AbortSignal.timeout(20_000) }).catch(giveUp)
  if (response.status === 403) throw new Error('The key has changed. Open the link that teachpack serve printed.')
  if (response.status > 500) return giveUp()
  if (!response.ok) throw new Error(await response.text().catch(giveUp))
  return (await response.json().catch(giveUp)) as T
}
