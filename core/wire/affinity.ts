import { makeSecret } from '../text/names.js'

/**
 * For the query of one connection. Polling takes many requests, and a proxy sends those with the same affinity to the
 * same server. An address would not do: a class may share one, and a school's firewall may use several.
 */
export const affinity = (): { readonly affinity: string } => ({ affinity: makeSecret().slice(0, 8) })
