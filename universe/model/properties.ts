import type { Message } from '../../core/protocol/message.js'

/** What a property holds: any JSON data. A property that an object does not have is undefined. */
export type Value = Message | undefined

/** Properties by name. As a query, it stands for every object that has all of these values. */
export type Properties = { readonly [name: string]: Value }

/** One property's value. A name such as 'constructor' is a name like any other. */
export const valueIn = (properties: Properties, name: string): Value =>
  Object.hasOwn(properties, name) ? properties[name] : undefined

/** `properties` with one value replaced. Undefined takes the property away. */
export function withValue(properties: Properties, name: string, value: Value): Properties {
  if (value !== undefined) return { ...properties, [name]: value }
  return Object.fromEntries(Object.entries(properties).filter(([other]) => other !== name))
}

/** Text that is the same for two values exactly when they are equal. The order of an object's keys is no difference. */
export function spell(value: unknown): string {
  if (typeof value !== 'object' || value === null) return JSON.stringify(value) ?? ''
  if (Array.isArray(value)) return `[${value.map(spell).join()}]`
  const fields = Object.entries(value).map(([name, field]) => `${JSON.stringify(name)}:${spell(field)}`)
  return `{${fields.sort().join()}}`
}

export const sameValue = (one: unknown, other: unknown): boolean =>
  one === other || (typeof one === 'object' && typeof other === 'object' && spell(one) === spell(other))

export const matches = (properties: Properties, query: Properties): boolean =>
  Object.keys(query).every((name) => sameValue(valueIn(properties, name), query[name]))
