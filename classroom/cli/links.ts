import { networkInterfaces } from 'node:os'
import { renderUnicodeCompact } from 'uqr'

/** The links to a server: the best one to hand out is first, and this machine's own is last. */
export type Links = readonly [string, ...string[]]

type Cards = ReturnType<typeof networkInterfaces>

/** Signs of the made-up network of a container, a virtual machine or a VPN, which students cannot reach. */
const MADE_UP = {
  name: /^(docker|br-|veth|virbr|vnic|bridge\d{3}|lx[cd]br|cni|podman|u?tun|tap|wg|zt|ppp|ipsec)|vmnet|vbox|virtual|vmware|tailscale|zerotier|wireguard|hamachi|vpn/i,
  /** Windows calls some of them just "Ethernet 2". These are of VirtualBox, VMware, and tunnels. */
  mac: /^(0a:00:27|00:50:56:c0|00:00:00:00:00:00)/i,
  /** VirtualBox's own network, and a card that was given no address. */
  address: /^(192\.168\.56|169\.254)\./,
}

/** Without `lan` there is only this machine's own link. */
export function linksTo(port: number, lan: boolean, cards: Cards = lan ? networkInterfaces() : {}): Links {
  const local = `http://localhost:${port}`
  const [best, ...others] = Object.entries(cards)
    .flatMap(([name, addresses = []]) => addresses.map((address) => ({ name, ...address })))
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .toSorted((a, b) => doubtsOf(a) - doubtsOf(b))
    .map(({ address }) => `http://${address}:${port}`)
  return best === undefined ? [local] : [best, ...others, local]
}

const doubtsOf = (card: Readonly<Record<keyof typeof MADE_UP, string>>): number =>
  (['name', 'mac', 'address'] as const).filter((sign) => MADE_UP[sign].test(card[sign])).length

/** A link as a QR code for a terminal. Where there is colour it is set, so the code scans on a light background too. */
export function qrForTerminal(link: string): string {
  const code = renderUnicodeCompact(link, { border: 2 })
  return process.stdout.isTTY ? code.replace(/^.+$/gm, '\x1b[97;40m$&\x1b[0m') : code
}
