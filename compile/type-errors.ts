// TypeScript's errors, cut down to what a beginner can act on.
import { homeOf, inAnotherModule, type LibraryNames, unknownName } from './missing-names.js'
import type { Problem } from './problem.js'

/** `code` is the line that the error is on. `libraries` is read only if the error `lacksAName`. */
export function plainTypeError(message: string, code: string, libraries: LibraryNames): string {
  if (/\bmakeBundle\s*</.test(code) && /'Mail<(unknown|never)>'/.test(message)) return ABOUT_A_BUNDLE
  const lines = message
    .replace(/import\("[^"]*"\)\./g, '')
    .replace(/\breadonly (?=[\w"]+\??:)/g, '')
    .replace(ABOUT_A_SEED, "The initial state is an object with $1, but the state's type is '$2'.")
    .split(/\r?\n/)
  return aboutAName(message, libraries) ?? reworded(causeIn(lines))
}

/** A mismatch comes as a chain, each line a part of the one before. Only its last line says what is wrong. */
function causeIn(lines: readonly string[]): string {
  const [first = '', ...all] = lines.map((line) => line.trim())
  // That a wrong state is no package either is beside the point.
  const rest = all.filter((line) => !/ missing .*(from|in) type '(Package|Bundle|Stop)</.test(line))
  const cause = rest.at(-1)
  if (!/^(Argument of type|Type) '/.test(first)) return lines.join('\n')
  if (cause === undefined) return first
  const fields = rest.slice(0, -1).filter((line) => /^(Types|The types) of /.test(line))
  return [cause, ...fields, ...whereIn(first, rest)].join('\n')
}

const UNKNOWN_NAME =
  /(?:Cannot find name |No value exists in scope for the shorthand property |(?='\w+' refers to a value))'([^']+)'(?:\. Did you mean '([^']+)'\?)?/
const UNKNOWN_EXPORT = /'"([^"]+)"' has no exported member (?:named )?'([^']+)'/

export const lacksAName = (message: string): boolean => UNKNOWN_NAME.test(message) || UNKNOWN_EXPORT.test(message)

function aboutAName(message: string, libraries: LibraryNames): string | undefined {
  const [, module, exported = ''] = UNKNOWN_EXPORT.exec(message) ?? []
  const home = homeOf(exported, libraries)
  if (module !== undefined && home !== undefined) return inAnotherModule([exported], module, home)
  const [, name, near] = UNKNOWN_NAME.exec(message) ?? []
  if (name === undefined || (message.includes('refers to a value') && !homeOf(name, libraries))) return undefined
  return unknownName(name, near, libraries)
}

export const TOO_EARLY = 'is used before the line that gives it its value'

/** Each of TypeScript's phrases that a beginner would have to look up, and ours for it. */
const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [
    /^Type '(?:void|undefined)' is not assignable to type '.*(?:Stop|Bundle)<.*/,
    'A handler has to produce the next state, but in some cases this one produces nothing.',
  ],
  [/^Function lacks ending return statement.*/, 'In some cases this function comes to its end with no return.'],
  [/^A function whose declared type is neither .*/, 'This function has no return, so it produces nothing.'],
  [
    /^Type 'Promise<.*' is not assignable to type '.*(?:Stop|Bundle)<.*/,
    'A handler cannot be async: it has to produce the next state at once.',
  ],
  [
    /^Type '(?:"Bundle"|(?:Bundle|Mail)<.*)' is not assignable to type '(?:"Stop"|"Package"|.*Package<).*(?:\n.*'\[kind\]'.*)?/,
    'A world sends with makePackage. A bundle and its mail are for a universe.',
  ],
  [
    /^Type '(?:"Package"|"Stop"|(?:Package|Stop)<.*)' is not assignable to type '(?:"Bundle"|.*Bundle<).*(?:\n.*'\[kind\]'.*)?/,
    'A universe sends with makeBundle, and stops by stopWhen. makePackage and stopWith are for a world.',
  ],
  [/(?<=to type )'.*\bStop<(.*)>.*'\.$/m, "'$1', the type of the state."],
  [/(?<=to type )'.*\bBundle<(.*), [^,]*>.*'\.$/m, "'$1', the type of the state."],
  [
    /^(?:Argument of type|Type) 'string' is not assignable to (?:parameter of )?type '(?:IWorld|\{ readonly \[kind\]: "IWorld"; \})'\./,
    'Expected a world (an IWorld), but this is a string. In a protocol, the codec for a world is iworldCodec.',
  ],
  [
    /^Object literal may only specify known properties, (?:but|and) ('.*?') does not exist in type '(?:World|Universe)Clauses<.*>'\.(?: Did you mean to write '(.*)'\?)?/,
    'There is no clause named $1. Did you mean $2?',
  ],
  [/ Did you mean \?$/, ''],
  [
    /^Type '"Package"' is not assignable to type '"Stop"'.*\n.*/,
    'onDisconnect cannot send: nobody is left to send to.',
  ],
  [
    /^(?:Block-scoped variable|Variable) '(.*?)' (?:is )?used before (?:its declaration|being assigned)\./,
    `$1 ${TOO_EARLY}.`,
  ],
  [
    /^Type ('.*') is not assignable to type ('.*')\.\nTypes of parameters '(\w+)' and '(state|key|message|world|x|y|kind)' are incompatible\.$/,
    'The parameter $3 has the type $2, but it is given the $4, whose type is $1.',
  ],
  [
    /^Property '(\w+)' is missing in type .* but required in type '(?:World|Universe)Clauses<.*/,
    'The clause $1 is missing.',
  ],
  [
    /^('.*') is specified more than once, so this usage will be overwritten\./,
    'This $1 is lost, because the ... after it puts the old one back. Put the ... first.',
  ],
  [
    /^This condition will always return '(\w+)' since JavaScript compares objects by reference, not value\./,
    'This is always $1: a new array or object is never === to another, whatever is in them.',
  ],
]

const reworded = (message: string): string =>
  REWORDINGS.reduce((text, [theirs, ours]) => text.replace(theirs, ours), message)

/** Whether one of these messages is about a function as a whole, and so belongs at that function's line. */
export const ABOUT_A_HANDLER = /^(Look at |Types of parameters|A handler |The parameter )/m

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

/** An echo is told only in a file that has no other error. */
export function withoutEchoes(problems: readonly Problem[]): readonly Problem[] {
  const hasCause = (file?: string): boolean =>
    problems.some(({ message, place }) => place?.file === file && !isEcho(message))
  return problems.filter(({ message, place }) => !(isEcho(message) && hasCause(place?.file)))
}
