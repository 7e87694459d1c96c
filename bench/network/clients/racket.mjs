// Racket's wire is S-expressions over TCP. Every message here opens with the two numbers that the load checks.
import { connect } from 'node:net'

export const join = ({ port, room }, receive) =>
  new Promise((joined) => {
    const socket = connect({ port, host: '127.0.0.1', noDelay: true }).setEncoding('utf8')
    const send = ({ from, n, card }) => socket.write(`(${from} ${n} ${JSON.stringify(card)})\n`)
    let unfinished = ''

    function hear(line) {
      const numbers = /^\((\d+) (\d+) /.exec(line)
      if (numbers !== null) receive({ from: Number(numbers[1]), n: Number(numbers[2]) })
      else if (line === 'seated') joined({ send })
      else if (line !== '' && line !== '(OKAY)') throw new Error(`Unexpected Racket message: ${line}`)
    }

    socket.write(`(REGISTER ((name ${JSON.stringify(room)})))\n`)
    socket.on('data', (text) => {
      const lines = (unfinished + text).split('\n')
      unfinished = lines.pop()
      for (const line of lines) hear(line.trim())
    })
    socket.on('close', () => {
      throw new Error('Racket closed a connection.')
    })
  })
