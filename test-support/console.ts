import { type Started, startSite } from './cli.js'

/** Starts `teachpack serve`, with a way to ask its console. With a body, a request is a POST. */
export async function startServe(args: readonly string[], cwd?: string) {
  const site: Started & { readonly url: string; readonly port: number } = await startSite(['serve', ...args], cwd)
  const [, key = ''] = await site.waitFor(/\/_teachpack\/console\?key=(\S+)\s/)
  const base = `${site.url}/_teachpack/console`
  const request = (route: string, query: object = {}, body?: object): Promise<Response> =>
    fetch(
      `${base}/${route}?${new URLSearchParams({ ...query, key }).toString()}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    )
  const ask = async (route: string, query?: object, body?: object): Promise<unknown> =>
    (await request(route, query, body)).json()
  return { ...site, key, base, request, ask }
}
