// What `import ... from 'teachpack/browser'` gives.
export { mount } from './mount.js'
export type { Mounted, MountOptions } from './options.js'
