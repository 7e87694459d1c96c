// How long the server is held up by a very long message from a Racket world. Build first.
// Exits with 1 if any takes more than a second.
import { Reader } from '../../dist/core/racket/reader.js'
import { median } from '../network/statistics.mjs'

const LONGEST = 1_000_000
const ROUNDS = 7
const ITEMS = ['1 ', '1/3 ', '1/2 ', '#i1.5 ', '#t ', '""', '#s(a)', '(object (a 1))']

function milliseconds(item) {
  const count = Math.floor((LONGEST - 10) / item.length)
  const text = `(${item.repeat(count)})\n`
  const reader = new Reader(LONGEST)
  const start = performance.now()
  reader.feed(text)
  const { message } = reader.next()
  const taken = performance.now() - start
  if (message?.length !== count) throw new Error(`A list of ${item} was not read whole.`)
  return taken
}

console.log('| a megabyte of | ms |\n| --- | --- |')
for (const item of ITEMS) {
  const taken = median(Array.from({ length: ROUNDS }, () => milliseconds(item)))
  console.log(`| ${item.trim()} | ${taken.toFixed(0)} |`)
  if (taken > 1000) process.exitCode = 1
}
