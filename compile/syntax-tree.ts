// Finds the loops and the recursive functions in a file that Babel has parsed.

/** The little that is read of a node. Which of these it has depends on its type. */
export interface Node {
  readonly type: string
  readonly start: number
  readonly end: number
  readonly body: Node
  readonly name?: string
  readonly id?: Node | null
  readonly key?: Node
  readonly init?: Node | null
  readonly value?: Node | null
  readonly callee?: Node
  readonly property?: Node
  readonly arguments?: readonly Node[]
}

const isNode = (value: unknown): value is Node => typeof (value as Partial<Node> | null)?.type === 'string'

/** Every node of a tree, each before those that are inside it. */
export function nodesIn(tree: unknown, found: Node[] = []): readonly Node[] {
  if (Array.isArray(tree)) for (const item of tree) nodesIn(item, found)
  else if (isNode(tree)) {
    found.push(tree)
    for (const part of Object.values(tree)) if (typeof part === 'object') nodesIn(part, found)
  }
  return found
}

export const isLoop = ({ type }: Node): boolean => /^(While|DoWhile|For|ForIn|ForOf)Statement$/.test(type)

const isFunction = (node: Node | null | undefined): node is Node =>
  /^(Function(Declaration|Expression)|ArrowFunctionExpression|(Class|Object)Method)$/.test(node?.type ?? '')

/** The function that a node gives a name to, if it does. A method's name starts with a dot. */
function definedBy(node: Node): readonly { readonly name: string; readonly code: Node }[] {
  const code = [node, node.init, node.value].find(isFunction)
  const name = node.id?.name ?? (node.key?.name === undefined ? undefined : `.${node.key.name}`)
  return code === undefined || name === undefined ? [] : [{ name, code }]
}

/** The names that a call uses: that of what is called, and those that are handed to it, as in `parts.map(size)`. */
function usedBy({ callee, arguments: given = [] }: Node): readonly string[] {
  if (callee === undefined) return []
  return [callee, ...given].flatMap(({ name, property }) => name ?? (property?.name ? `.${property.name}` : []))
}

/** The functions that may call themselves, directly or by way of others in the file. It goes by their names alone. */
export function recursiveAmong(nodes: readonly Node[]): ReadonlySet<Node> {
  const functions = nodes.flatMap(definedBy)
  const uses = new Map(functions.map(({ name }) => [name, new Set<string>()]))
  for (const { name, code } of functions)
    for (const used of nodesIn(code.body).flatMap(usedBy)) if (uses.has(used)) uses.get(name)?.add(used)

  function reachesItself(name: string): boolean {
    const reached = new Set(uses.get(name))
    for (const each of reached) for (const next of uses.get(each) ?? []) reached.add(next)
    return reached.has(name)
  }
  return new Set(functions.filter(({ name }) => reachesItself(name)).map(({ code }) => code))
}
