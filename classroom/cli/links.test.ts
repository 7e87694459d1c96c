import { expect, test } from 'vitest'
import { linksTo } from './links.js'

const card = (address, mac = 'a4:83:e7:01:02:03') => [{ address, mac, family: 'IPv4', internal: false }]

test.each([
  ['VirtualBox Host-Only Network', card('192.168.99.1')],
  ['Ethernet 2', card('192.168.57.1', '0a:00:27:00:00:05')],
  ['Ethernet 3', card('169.254.7.9')],
  ['VMware Network Adapter VMnet8', card('192.168.80.1')],
  ['vEthernet (WSL)', card('172.20.0.1')],
  ['Tailscale', card('100.70.1.2')],
  ['tailscale0', card('100.70.1.2')],
  ['wg0', card('10.8.0.2')],
  ['office', card('10.8.0.2', '00:00:00:00:00:00')],
  ['bridge100', card('192.168.64.1')],
  ['docker0', card('172.17.0.1')],
])('the Wi-Fi comes before %s, which is still offered', (name, madeUp) => {
  expect(linksTo(4242, true, { [name]: madeUp, 'Wi-Fi': card('10.0.0.5') })).toEqual([
    'http://10.0.0.5:4242',
    `http://${madeUp[0].address}:4242`,
    'http://localhost:4242',
  ])
})
