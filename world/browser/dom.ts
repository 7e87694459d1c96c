type Child = Node | string

/**
 * Makes an element. Strings among its children stay text, whoever typed them.
 *
 *     make('button', { className: 'wide', onclick: leave }, 'Leave')
 */
export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: readonly Child[]
): HTMLElementTagNameMap[Tag] {
  const element = Object.assign(document.createElement(tag), properties)
  element.append(...children)
  return element
}

/** A function that asks for `work` to be done before the next frame. However often it is called, the work is done once. */
export function oncePerFrame(work: () => void): () => void {
  let isDue = false
  return () => {
    if (isDue) return
    isDue = true
    requestAnimationFrame(() => {
      isDue = false
      work()
    })
  }
}
