// The parts of an export, from this package's own files.
import { readFile } from 'node:fs/promises'
import { join } from 'node:path'
import { compileDecoder } from '../../compile/node/decoder-script.js'
import { compileEditorModules, compileExportRuntime, exportedNames } from '../../compile/node/editor-code.js'
import { dependencyFolder } from '../../compile/node/installation.js'
import { answerTo, scopeOf } from '../../editor/compiling/calls.js'
import { compileCarefully } from '../../editor/compiling/careful/compile.js'
import type { Parts } from '../../editor/export/assemble.js'
import { isModule } from '../../editor/sandbox/library-names.js'
import { textsIn } from '../../editor/settings.js'

export async function installedParts(): Promise<Parts> {
  const names = new Map(Object.entries(await exportedNames()))
  return {
    async compile(files, entry) {
      const job = { texts: textsIn(files), entry, home: 'project', hasPage: true } as const
      return answerTo(job, compileCarefully(entry, scopeOf(job, [...names.keys()].filter(isModule)), names))
    },
    runtime: compileExportRuntime,
    font: (face) => readFile(join(dependencyFolder('dejavu-fonts-ttf'), 'ttf', `${face}.ttf`)),
    decoder: async (format) => Buffer.from(await compileDecoder(format)),
    modules: async () => Buffer.from(await compileEditorModules()),
  }
}
