/** A problem that the user can mend, told in a sentence. The command line prints it with no stack trace. */
export class PlainError extends Error {
  override readonly name = 'PlainError'
}

/** The code of a system error, such as 'ENOENT'. */
export const codeOf = (error: unknown): unknown => (error as { code?: unknown } | null | undefined)?.code
