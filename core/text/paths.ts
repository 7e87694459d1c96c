// Paths with forward slashes, as in a project or a zip file.

/** The form in which paths are compared: systems differ over letter case and over how accents are stored. */
export const keyOf = (path: string): string => path.normalize('NFC').toLowerCase()

/** Orders names as people do, with 2 before 10. */
export const inOrder = new Intl.Collator('en', { numeric: true }).compare

/** The path of a file called `name` in the same folder as `path`. */
export const beside = (path: string, name: string): string => path.slice(0, path.lastIndexOf('/') + 1) + name
