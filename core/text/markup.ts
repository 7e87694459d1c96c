const byNumber = (character: string): string => `&#${character.charCodeAt(0)};`

/** Text for the inside of an HTML or XML element. What XML cannot spell, even by number, becomes U+FFFD. */
export const escapeContent = (text: string): string =>
  text.replace(/(?![\t\n\r])[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '\ufffd').replace(/[&<>]/g, byNumber)

/** The same, and safe in an attribute too. */
export const escapeMarkup = (text: string): string => escapeContent(text).replace(/["']/g, byNumber)

/** Markup that is safe to send. Only `html` makes it. */
export interface Html {
  readonly markup: string
}

type Part = string | number | Html | readonly Html[] | false | undefined

/** A template for markup in which every string stays text: html`<h1>${name}</h1>`. */
export function html(template: TemplateStringsArray, ...parts: readonly Part[]): Html {
  const markupOf = (part: Part): string => {
    if (part === false || part === undefined) return ''
    if (typeof part !== 'object') return escapeMarkup(String(part))
    return 'markup' in part ? part.markup : part.map(markupOf).join('')
  }
  return { markup: template.map((piece, at) => piece + markupOf(parts[at])).join('') }
}

/** Data for a page's script, which reads it from the element with this id. */
export function jsonElement(id: string, value: unknown): Html {
  return {
    markup: `<script type="application/json" id="${escapeMarkup(id)}">${JSON.stringify(value).replaceAll('<', '\\u003c')}</script>`,
  }
}

/** For an <img>, in which a picture can run no script, whatever a student's code has put in it. */
export const svgAddress = (svg: string): string =>
  `data:image/svg+xml,${encodeURIComponent(svg.replace(/\p{Cs}/gu, '\ufffd'))}`
