import { posix } from 'node:path'
import MarkdownIt from 'markdown-it'
import { html, type Html } from '../../core/text/markup.js'

/** Markdown as markup, with its relative links starting from `base`. Any HTML in it stays text. */
export function rendered(text: string, base: string): Html {
  const markdown = new MarkdownIt({ highlight: (code, language) => (language === 'ts' ? highlighted(code) : '') })
  const normalized = markdown.normalizeLink.bind(markdown)
  markdown.normalizeLink = (link) => normalized(/^(\w+:|\/|#)/.test(link) ? link : posix.join(base, link))
  const { rules } = markdown.renderer
  const { image } = rules
  rules.image = (...token) => `<span class="picture">${image?.(...token)}</span>`
  rules.code_inline = (tokens, at) => inlineCode(tokens[at]?.content ?? '').markup
  return { markup: markdown.render(text) }
}

/** Each word is an element, so that a line can break only at a space, and not at a hyphen or inside a name. */
function inlineCode(code: string): Html {
  const pieces = code.split(/( +)/).map((piece) => (piece.trim() === '' ? html`${piece}` : html`<span>${piece}</span>`))
  return html`<code>${pieces}</code>`
}

const TOKENS =
  /(?<comment>\/\/.*|\/\*[^]*?\*\/)|(?<string>'(?:\\.|[^'\n])*'|"(?:\\.|[^"\n])*"|`[^`]*`)|(?<number>\d+(?:\.\d+)?)|(?<keyword>(?:import|export|default|from|const|let|function|return|if|else|switch|case|type|interface|readonly|typeof|true|false|null)\b)|\w+|[^]/g

function highlighted(code: string): string {
  const pieces = [...code.matchAll(TOKENS)].map(({ 0: text, groups = {} }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined)
    return kind === undefined ? html`${text}` : html`<span class="${kind}">${text}</span>`
  })
  return html`${pieces}`.markup
}
