import { Option } from 'commander'
import { RACKET_PORT } from '../../core/wire/address.js'
import { portNumber } from './flags.js'

/** --racket-port, which `serve` and `run` share. */
export const racketPortOption = (): Option =>
  new Option('--racket-port [port]', "let Racket's big-bang programs join the first game; 0 takes any free port")
    .preset(RACKET_PORT)
    .argParser((typed) => portNumber(String(typed)))
