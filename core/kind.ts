/**
 * The key that marks the library's own values, so that a package is never mistaken for a student's state.
 * It is a registered symbol, so two copies of the library recognise each other's values.
 */
export const kind: unique symbol = Symbol.for('teachpack.kind')

/** The mark on a value, such as 'Package' or 'Image', or undefined when it has none. */
export function kindOf(value: unknown): string | undefined {
  return typeof value === 'object' && value !== null ? (value as { readonly [kind]?: string })[kind] : undefined
}

/** A picture. Make one with the functions in `teachpack/image`. */
export interface Image {
  readonly [kind]: 'Image'
}
