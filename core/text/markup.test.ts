import { expect, test } from 'vitest'
import { escapeMarkup } from './markup.js'

test.each([
  [`<a b="c" d='e'>&amp;`, '&#60;a b=&#34;c&#34; d=&#39;e&#39;&#62;&#38;amp;'],
  ['é ♥ 🂡\n\tnext', 'é ♥ 🂡\n\tnext'],
  ['\0\u001b\ud83c\uffff', '\ufffd'.repeat(4)],
])('%j stays text', (text, markup) => {
  expect(escapeMarkup(text)).toBe(markup)
})
