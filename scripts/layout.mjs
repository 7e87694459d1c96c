// The lint rule that says which folder may import which. docs/architecture.md says what each one holds.
import { isBuiltin } from 'node:module'
import { dirname, join, relative, sep } from 'node:path'

const PURE = ['core/*', 'world', 'world/image', 'world/sound', 'universe']
const LIBRARY = ['index.ts', 'core/*', 'world/*', 'universe/*', 'testing/*']
const IN_EDITOR = [...LIBRARY, 'compile', 'compile/mistakes', 'editor']
const EDITOR_TOOL = [
  ...IN_EDITOR,
  ...['panel', 'project', 'sandbox', 'inside', 'compiling', 'workbench', 'code'].map((name) => `editor/${name}`),
]
const ENTRY_POINTS = 'teachpack'

/**
 * What each folder may import besides itself. 'world' is the files directly in world/, 'world/image' is all that is
 * below world/image/, and 'world/*' is both and more. A folder names only those above it, so there is no cycle.
 */
export const MAY_IMPORT = {
  core: [],
  'core/text': ['core'],
  'core/protocol': ['core', 'core/text'],
  'core/program': ['core', 'core/text', 'core/protocol'],
  'core/wire': ['core/text', 'core/protocol'],
  'core/racket': ['core/text', 'core/protocol'],

  'world/sound': ['core/*'],
  world: ['core/*', 'world/sound'],
  'world/image': ['core/*'],
  'world/extras': ['core/*', 'world'],
  'world/runtime': ['core/*', 'world'],
  'world/browser': ['core/*', 'world', 'world/image', 'world/sound', 'world/runtime'],

  universe: ['core/*'],
  'universe/progression': ['core/*'],
  'universe/model': ['core/*'],
  'universe/referee': ['core/*', 'universe', 'universe/progression'],
  'universe/journal': ['core/*', 'universe'],
  'universe/room': ['core/*', 'universe', 'universe/journal'],
  'universe/server': ['core/*', 'universe', 'universe/journal', 'universe/room'],

  'index.ts': ['core/*', 'world', 'world/extras', 'world/sound', 'universe'],

  'testing/diagram': PURE,
  'testing/simulate': [...PURE, 'testing/diagram'],
  'testing/explore': [...PURE, 'universe/referee', 'testing/diagram', 'testing/simulate'],
  'testing/checks': [...PURE, 'testing/diagram', 'testing/simulate', 'testing/explore'],
  'testing/vitest': [...PURE, 'testing/diagram', 'testing/simulate', 'testing/explore', 'testing/checks'],
  testing: ['testing/diagram', 'testing/simulate', 'testing/explore', 'testing/checks', 'testing/vitest'],

  compile: ['core/*'],
  'compile/mistakes': ['core/*', 'world', 'world/browser', 'compile'],
  'compile/node': ['core/*', 'world', 'universe', 'compile'],

  'testing/marking': [...PURE, 'testing/diagram', 'testing/checks', 'compile'],

  editor: [],
  'editor/panel': ['core/*', 'world/*'],
  'editor/project': ['core/*', 'world/browser', 'compile', 'editor'],
  'editor/sandbox': [...IN_EDITOR],
  'editor/inside': [...IN_EDITOR, 'editor/sandbox'],
  'editor/compiling': [...IN_EDITOR, 'editor/sandbox', 'editor/inside'],
  'editor/workbench': [...IN_EDITOR, 'editor/project'],
  'editor/code': [...IN_EDITOR, 'editor/project', 'editor/workbench'],
  'editor/running': EDITOR_TOOL,
  'editor/files': EDITOR_TOOL,
  'editor/publishing': [...EDITOR_TOOL, 'editor/running'],
  'editor/export': [...EDITOR_TOOL, 'editor/running', 'editor/files'],
  'editor/work': [...EDITOR_TOOL, 'editor/files', 'editor/publishing', 'editor/export'],
  'editor/course': [...EDITOR_TOOL, 'editor/running'],
  'editor/examples': [...EDITOR_TOOL, 'editor/running'],
  'editor/explorer': [...EDITOR_TOOL, 'editor/running'],
  'editor/prompt': [...EDITOR_TOOL, 'editor/running'],
  'editor/tabletop': [...EDITOR_TOOL, 'editor/running'],
  'editor/tests': [...EDITOR_TOOL, 'editor/running', 'editor/explorer'],
  'editor/types': [...EDITOR_TOOL, 'editor/running'],
  'editor/page': [
    ...EDITOR_TOOL,
    ...['running', 'files', 'work', 'course', 'examples', 'explorer', 'prompt', 'tabletop', 'tests', 'types'].map(
      (name) => `editor/${name}`,
    ),
  ],

  'games/cards': [ENTRY_POINTS],
  'games/war': [ENTRY_POINTS, 'games/cards'],
  'games/spoons': [ENTRY_POINTS, 'games/cards'],
  'games/floes': [ENTRY_POINTS],
  'games/tabletop': [ENTRY_POINTS],
  lessons: [ENTRY_POINTS],

  'classroom/store': [...LIBRARY],
  'classroom/students': [...LIBRARY, 'editor', 'editor/project', 'classroom/store'],
  'classroom/prototype': [...LIBRARY, 'compile/*', 'games/tabletop'],
  'classroom/games': [...LIBRARY, 'compile/*', 'classroom/prototype'],
  'classroom/site': [...LIBRARY, 'compile/*', 'editor', 'editor/project', 'classroom/store', 'classroom/games'],
  'classroom/console': [...LIBRARY, 'compile/*', 'classroom/games', 'classroom/site'],
  'classroom/grading': [...LIBRARY, 'compile/*'],
  'classroom/dev': [...LIBRARY, 'compile/*', 'editor/panel', 'classroom/games', 'classroom/site', 'classroom/grading'],
  'classroom/process': [
    ...LIBRARY,
    'compile/*',
    ...['store', 'prototype', 'games', 'site', 'console'].map((name) => `classroom/${name}`),
  ],
  'classroom/course': [
    ...LIBRARY,
    'compile/*',
    'editor',
    'editor/project',
    'classroom/games',
    'classroom/site',
    'classroom/grading',
  ],
  'classroom/editor': [...LIBRARY, 'compile/*', 'editor', 'classroom/prototype', 'classroom/games', 'classroom/site'],
  'classroom/export': [...EDITOR_TOOL, 'compile/*', 'editor/export', 'classroom/site'],
  'classroom/published': [
    ...EDITOR_TOOL,
    'compile/*',
    'editor/running',
    ...['store', 'students', 'games', 'site', 'console', 'process'].map((name) => `classroom/${name}`),
  ],
  'classroom/term': [
    ...LIBRARY,
    'editor',
    ...['project', 'publishing', 'work'].map((name) => `editor/${name}`),
    ...['store', 'students', 'site', 'console', 'grading', 'published'].map((name) => `classroom/${name}`),
  ],
  'classroom/database': [...LIBRARY, 'classroom/store'],
  'classroom/copy': [...LIBRARY, 'classroom/store', 'classroom/prototype', 'classroom/database'],
  'classroom/cluster': [
    ...LIBRARY,
    'compile/*',
    'editor',
    'editor/project',
    ...['store', 'students', 'prototype', 'site', 'console', 'process', 'published', 'database'].map(
      (name) => `classroom/${name}`,
    ),
  ],
  'classroom/monitoring': [
    ...LIBRARY,
    ...['site', 'process', 'published', 'cluster'].map((name) => `classroom/${name}`),
  ],
  'classroom/cli': [
    ...LIBRARY,
    'compile/*',
    'editor',
    'editor/project',
    'editor/compiling',
    'editor/export',
    ...[
      'store',
      'students',
      'prototype',
      'games',
      'site',
      'console',
      'dev',
      'process',
      'grading',
      'course',
      'editor',
      'export',
      'published',
      'term',
      'database',
      'copy',
      'cluster',
      'monitoring',
    ].map((name) => `classroom/${name}`),
  ],
  classroom: [...LIBRARY, 'classroom/database', 'classroom/cli'],
}

/** Source outside these places runs in a page too, so it imports nothing that needs Node. */
const MAY_NEED_NODE =
  /^(classroom|compile\/node|universe\/server|world\/image\/platform)\/|^(core\/racket\/wire|world\/runtime\/net\/racket-dial)\./
const needsNode = (name) => isBuiltin(name) || /^(socket\.io|esbuild|vitest\/node)$/.test(name)

/** Tests, and what serves them or the build, may import anything. A starter is a student's program. */
const IS_FREE = /\.test\.ts$|(^|\/)fixtures\/|^(bench|docs|end-to-end|scripts|test-support)\/|^vitest\.config/
const STARTERS = 'classroom/starters/'

/** The row of the table that a path belongs to. */
export function folderOf(path) {
  const [top, second, ...rest] = path.split('/')
  if (second === undefined) return top.replace(/^index(\.js)?$/, 'index.ts')
  if (top === 'lessons' || path.startsWith(STARTERS)) return 'lessons'
  return rest.length === 0 ? top : `${top}/${second}`
}

export const isAmong = (folders, folder) => folders.includes(folder) || folders.includes(`${folder.split('/')[0]}/*`)

/** What is wrong with `file` importing `name`, if anything. */
function complaintAbout(file, name) {
  const folder = folderOf(file)
  const allowed = MAY_IMPORT[folder]
  if (allowed === undefined) return `${folder} is not in the layout: give it a row in scripts/layout.mjs.`
  if (needsNode(name))
    return MAY_NEED_NODE.test(file) ? undefined : `${file} runs in a page too, and ${name} needs Node.`

  const isRelative = name.startsWith('.')
  if (!isRelative && !/^teachpack(\/|$)/.test(name)) return undefined
  const target = isRelative ? folderOf(join(dirname(file), name).replaceAll(sep, '/')) : ENTRY_POINTS
  if (target === folder || isAmong(allowed, target)) return undefined
  return `${folder} may import ${allowed.join(', ') || 'nothing of ours'}, but not ${target}.`
}

const imports = {
  create(context) {
    const file = relative(context.cwd, context.filename).replaceAll(sep, '/')
    if (IS_FREE.test(file)) return {}
    const check = ({ source }) => {
      const message = typeof source?.value === 'string' && complaintAbout(file, source.value)
      if (message) context.report({ node: source, message })
    }
    const kinds = [
      'ImportDeclaration',
      'ImportExpression',
      'ExportNamedDeclaration',
      'ExportAllDeclaration',
      'TSImportType',
    ]
    return Object.fromEntries(kinds.map((kind) => [kind, check]))
  },
}

export default { meta: { name: 'layout' }, rules: { imports } }
