import { networkInterfaces } from 'node:os'
import { renderUnicodeCompact } from 'uqr'

/** The links to a server: the best one to hand out is first, and this machine's own is last. */
export type Links = readonly [string, ...string[]]

/** Without `lan` there is only this machine's own link. */
export function linksTo(port: number, lan: boolean): Links {
  const local = `http://localhost:${port}`
  const cards = Object.entries(lan ? networkInterfaces() : {})
  // Students cannot reach the made-up networks of containers and virtual machines, so those come last.
  const isVirtual = (name: string): number =>
    Number(/^(docker|br-|veth|virbr|vmnet|vbox|vEthernet|utun|tun|tap)/i.test(name))
  const [best, ...others] = cards
    .toSorted(([a], [b]) => isVirtual(a) - isVirtual(b))
    .flatMap(([, addresses = []]) => addresses.filter(({ family, internal }) => family === 'IPv4' && !internal))
    .map(({ address }) => `http://${address}:${port}`)
  return best === undefined ? [local] : [best, ...others, local]
}

/** A link as a QR code for a terminal. Where there is colour it is set, so the code scans on a light background too. */
export function qrForTerminal(link: string): string {
  const code = renderUnicodeCompact(link, { border: 2 })
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code
}
