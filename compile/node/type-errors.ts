// TypeScript's errors, cut down to what a beginner can act on.

/** A mismatch comes as a chain, each line a part of the one before. Only its last line says what is wrong. */
export function plainTypeError(message: string, code = ''): string {
  if (/\bmakeBundle\s*</.test(code) && /'Mail<(unknown|never)>'/.test(message)) return ABOUT_A_BUNDLE
  const lines = message
    .replace(/import\("[^"]*"\)\./g, '')
    .replace(/\breadonly (?=[\w"]+\??:)/g, '')
    .replace(ABOUT_A_SEED, "The initial state is an object with $1, but the state's type is '$2'.")
    .split(/\r?\n/)
  const [first = '', ...rest] = lines.map((line) => line.trim())
  const cause = rest.at(-1)
  if (cause === undefined || !/^(Argument of type|Type) '/.test(first)) return lines.join('\n')
  const fields = rest.slice(0, -1).filter((line) => /^(Types|The types) of /.test(line))
  return [cause, ...fields, ...whereIn(first, rest)].join('\n')
}

/** Its second type is the mail's, where anyone would expect the message's. */
const ABOUT_A_BUNDLE = 'makeBundle works out its own types. Leave out the <…> after its name.'

/** An initial state may also be a function of a seed, and TypeScript holds a wrong object up against that. */
const ABOUT_A_SEED = /^Object literal .*, and ('.*') does not exist in type '\(seed: Seed\) => (.*)'\.$/

/** The error's line only names a handler. This says which part of the handler to look at. */
function whereIn(first: string, rest: readonly string[]): readonly string[] {
  if (!/^Type '\(.*\) => /.test(first) || rest.some((line) => line.startsWith('Types of parameters'))) return []
  const maker = rest.map((line) => /^Type '(Package|Bundle)<.* type '\1</.exec(line)?.[1]).find(Boolean)
  return [
    maker === undefined ? 'Look at what this function returns.' : `Look at this function's calls of make${maker}.`,
  ]
}

/** Whether an error is most likely only the echo of another, which left some type unknown. */
export const isEcho = (message: string): boolean => /implicitly has an 'any' type/.test(message)
