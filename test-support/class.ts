// A class server, with students who publish and an instructor who gives orders.
import { onTestFinished } from 'vitest'
import { startServe } from './console.js'
import { newIdentity, workClient } from './work.js'

/** It counts the messages 'count', and does `body` for any other. `body` is on line 5. */
export const counter = (body = ''): string => `import { makeBundle, makeMail, universe } from 'teachpack'
export default universe<number>(0, {
  onMsg(count, world, message: any) {
    if (message === 'count') return makeBundle(count + 1, [makeMail(world, count + 1)])
    ${body}
    return count
  },
})`

export async function startClass(args: readonly string[] = [], cwd?: string) {
  const site = await startServe(['war', ...args], cwd)
  const password = args.includes('--password') ? args[args.indexOf('--password') + 1] : undefined
  onTestFinished(() => site.stop().then(() => {}))
  return classAt(site, password)
}

/** The same, on a server that has been started. */
export function classAt<Site extends Awaited<ReturnType<typeof startServe>>>(site: Site, password?: string) {
  /** An order that is refused throws its words. */
  async function order(given: object) {
    const response = await site.request('class/order', {}, given)
    if (!response.ok) throw new Error(await response.text())
    return response.json()
  }

  /** Somebody new with a name, or whoever has a code, or an identity. */
  async function student(who: string | { code: string } | { id: string }) {
    const client = workClient(site.url, password)
    onTestFinished(() => void client.socket.close())
    const identity = typeof who === 'string' ? newIdentity(who) : 'code' in who ? await client.call('signIn', who) : who
    const entered = await client.call('enter', identity)
    async function publish(title: string, files: Record<string, string>) {
      const roles = ['world', 'universe', 'bot'].filter((role) => `${role}.ts` in files)
      const entries = Object.fromEntries(roles.map((role) => [role, `${role}.ts`]))
      const answer = await client.call('publish', { title, files, entries })
      return { ...answer, name: answer.game?.name, url: `${site.url}/${answer.game?.name}` }
    }
    return { ...client, ...entered, identity, publish }
  }

  const importList = (text: string | Uint8Array) =>
    order({ action: 'import', name: 'list.csv', base64: Buffer.from(text).toString('base64') })
  return { ...site, order, student, importList }
}
