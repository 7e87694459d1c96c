// What a program in the editor may import. editor/inside/ has the libraries themselves.

export const FIRST_LIBRARIES = ['teachpack', 'teachpack/image', 'io-ts'] as const

export const ALL_LIBRARIES = [
  ...FIRST_LIBRARIES,
  'teachpack/progression',
  'teachpack/referee',
  'teachpack/model',
  'teachpack/testing',
  'vitest',
  'node:test',
] as const

/** Whether a library is fp-ts, or one of the modules of fp-ts and io-ts, such as 'fp-ts/Either'. */
export const isModule = (library: string): boolean => /^(fp-ts(\/\w+)?|io-ts\/\w+)$/.test(library)
