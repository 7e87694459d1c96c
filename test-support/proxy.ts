import { type AddressInfo, connect, createServer, type Socket } from 'node:net'

/** A TCP proxy on loopback that breaks connections as bad Wi-Fi does. */
export interface Proxy {
  readonly url: string
  /** Cuts every connection. Both ends notice. */
  cut(): void
  /** Cuts every connection on the client's side only: the server goes on believing in it. */
  cutSilently(): void
  /** While down, it cuts what there is and refuses more. */
  setDown(down: boolean): void
  /** Stops reading what the server sends on the present connections. */
  stall(): void
  close(): void
}

export interface ProxyOptions {
  /** What happens to a WebSocket, as at a school's firewall. */
  readonly webSockets?: 'refuse' | 'hang'
}

export async function startProxy(port: number, { webSockets }: ProxyOptions = {}): Promise<Proxy> {
  const pairs = new Set<{ readonly client: Socket; readonly server: Socket; silent: boolean }>()
  let down = false

  const proxy = createServer({ noDelay: true }, (client) => {
    client.on('error', () => {})
    if (down) return void client.destroy()
    const server = connect({ port, host: '127.0.0.1', noDelay: true }).on('error', () => {})
    const pair = { client, server, silent: false }
    pairs.add(pair)
    client.on('data', (bytes) => {
      if (webSockets === undefined || !/^upgrade: websocket/im.test(bytes.toString('latin1'))) server.write(bytes)
      else if (webSockets === 'refuse') client.end('HTTP/1.1 403 Forbidden\r\nconnection: close\r\n\r\n')
    })
    server.on('data', (bytes) => client.write(bytes))
    client.on('close', () => pair.silent || server.end())
    server.on('close', () => {
      client.end()
      pairs.delete(pair)
    })
  })
  await new Promise<void>((resolve) => proxy.listen(0, '127.0.0.1', resolve))

  const cut = (): void => pairs.forEach(({ client, server }) => [client, server].forEach((socket) => socket.destroy()))
  return {
    url: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    cut,
    cutSilently() {
      for (const pair of pairs) {
        pair.silent = true
        pair.client.destroy()
      }
    },
    setDown(isDown) {
      down = isDown
      if (down) cut()
    },
    stall: () => pairs.forEach(({ server }) => server.pause()),
    close() {
      cut()
      proxy.close()
    },
  }
}
