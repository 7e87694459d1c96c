/** Text cut to at most `width` characters, with … where it was cut. */
export function shorten(text: string, width: number): string {
  const characters = Array.from(text)
  return characters.length <= width ? text : `${characters.slice(0, width - 1).join('')}…`
}

/** Text as lines of at most `width` characters, broken at a space where there is one near the end. */
export function wrap(text: string, width: number): readonly string[] {
  const lines: string[] = []
  let rest = Array.from(text)
  while (rest.length > width) {
    const space = rest.lastIndexOf(' ', width)
    const isNear = space > width / 2
    lines.push(rest.slice(0, isNear ? space : width).join(''))
    rest = rest.slice(isNear ? space + 1 : width)
  }
  return [...lines, rest.join('')]
}
