// What a program in the editor may import. editor/inside/ has the libraries themselves.

export const FIRST_LIBRARIES = ['teachpack', 'teachpack/image', 'io-ts'] as const

export const ALL_LIBRARIES = [
  ...FIRST_LIBRARIES,
  'teachpack/progression',
  'teachpack/referee',
  'teachpack/model',
  'teachpack/testing',
  'vitest',
] as const
