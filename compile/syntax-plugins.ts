import type { ParserPlugin } from '@babel/parser'

/** What Babel needs to read a file with this name. */
export const babelPluginsFor = (file: string): ParserPlugin[] => [
  'decorators',
  'decoratorAutoAccessors',
  ...(/tsx?$/i.test(file) ? (['typescript'] as const) : []),
  ...(/x$/i.test(file) ? (['jsx'] as const) : []),
]
