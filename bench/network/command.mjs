// What the benchmark's programs share: reading flags, and handing figures over.
import { figure } from './statistics.mjs'

export function refuse(sentence) {
  console.error(sentence)
  process.exit(1)
}

export function numberFlag(flags, name, { whole = false } = {}) {
  const number = Number(flags[name])
  if (number > 0 && (whole ? Number.isInteger(number) : Number.isFinite(number))) return number
  return refuse(`--${name} expects a ${whole ? 'whole ' : ''}number above 0, but was given "${flags[name]}".`)
}

/** The names in a flag such as `--servers ws,racket`. With no flag, it is all that are known. */
export function namesFlag(flags, name, known) {
  const names = [...new Set(flags[name]?.split(',') ?? known)]
  const stranger = names.find((each) => !known.includes(each))
  return stranger === undefined ? names : refuse(`--${name} has no "${stranger}": there are ${known.join(', ')}.`)
}

export const figuresText = (figures) =>
  Object.entries(figures)
    .map(([name, value]) => `${name} ${figure(value)}`)
    .join(', ')

/** Ends this process, giving its figures to the process that forked it, or else printing them. */
export function finish(figures) {
  const exit = () => process.exit(0)
  if (process.send === undefined) process.stdout.write(`${figuresText(figures)}\n`, exit)
  else process.send(figures, exit)
}
