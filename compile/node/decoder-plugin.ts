// A page that we serve carries no picture decoder. It fetches each as a script of its own, when a file needs it.
import type { Plugin } from 'esbuild'
import { inPackage } from './installation.js'

/** Puts the module that fetches decoders in the place of the one that holds them all. */
export const decodersFetched: Plugin = {
  name: 'decoders fetched',
  setup(build) {
    build.onResolve({ filter: /^\.\/decoders\.js$/ }, ({ importer }) =>
      importer === inPackage('dist/world/image/files/load.js')
        ? { path: inPackage('dist/world/image/files/fetched-decoders.js'), sideEffects: false }
        : undefined,
    )
  },
}
