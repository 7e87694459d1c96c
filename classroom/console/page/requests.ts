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
  const response = await fetch(address, { ...posting, signal: AbortSignal.timeout(20_000) }).catch(() =>
    Promise.reject(new Error('The server is not answering.')),
  )
  if (response.status === 403) throw new Error('The key has changed. Open the link that teachpack serve printed.')
  if (response.status > 500) throw new Error('The server is not answering.')
  if (!response.ok) throw new Error(await response.text())
  return (await response.json()) as T
}
