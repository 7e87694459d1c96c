#!/usr/bin/env node
// The `teachpack` command.
import { codeOf } from '../core/text/plain-error.js'
import { printableLines } from '../core/text/show.js'
import { commandLine } from './cli/commands/index.js'
import { withListsJoined } from './cli/lists.js'
import { withoutPasswords } from './database/address.js'

/** Whether an error is the user's to mend: one of our sentences, a fault, or the system refusing a file. */
const needsNoStack = (error: unknown): error is Error =>
  error instanceof Error && (error.name === 'PlainError' || error.name === 'Fault' || 'syscall' in error)

// A reader such as `head` may stop listening, which is no failure.
for (const stream of [process.stdout, process.stderr]) {
  stream.on('error', (error) => {
    if (codeOf(error) !== 'EPIPE') process.exitCode = 1
  })
}

try {
  await commandLine().parseAsync(withListsJoined(process.argv.slice(2)), { from: 'user' })
} catch (error) {
  console.error(needsNoStack(error) ? withoutPasswords(printableLines(error.message)) : error)
  process.exit(1)
}
