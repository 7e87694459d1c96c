import { expect, test } from 'vitest'
import { readFiles } from './fixtures/decks.js'

/** `cards` begin on line 6. */
const read = (cards) =>
  readFiles({
    'prototype.yaml': `version: 1\nmaps: [{ name: Table }]\ndecks:\n  - name: D\n    cards:\n${cards.replace(/^/gm, '      ')}`,
  })

test('an anchor may be used for every card', async () => {
  const others = Array.from({ length: 300 }, (_, at) => `- { <<: *first, name: C${at}, text: *rules }`)
  const { cards, notes } = await read(['- &first { name: A, copies: 2, text: &rules Draw. }', ...others].join('\n'))
  expect([cards.length, notes]).toEqual([301, []])
  expect(cards.at(-1)).toMatchObject({ name: 'C299', copies: 2, text: 'Draw.' })
})

test('aliases that multiply are refused at the line where they become too many', async () => {
  const levels = Array.from({ length: 12 }, (_, at) => `- &a${at + 1} [${Array(10).fill(`*a${at}`).join(', ')}]`)
  expect((await read(['- &a0 x', ...levels].join('\n'))).mistakes).toEqual([
    expect.stringContaining("prototype.yaml:12: with '*a5', too much is repeated."),
  ])
})

test.each([
  ['text: *Bold*', `'*Bold*' means "repeat an anchor", but there is none of that name above. If it is text, put all`],
  ['text: **Bold** move', 'If it is text, put all of it in quotes.'],
  ['text: *rulse', "There is '&rules'."],
  ['text: @home', "put text that begins with '@' in quotes."],
  ['text: [Action] Draw.', "put text that begins with '[' in quotes."],
  ['text: > 3 gold', "put text that begins with '>' in quotes."],
  ['text: "Run" she said', 'this text goes on after its closing ".'],
  ['<<: *rules', "'<<' copies keys and their values"],
])('%s is refused in plain words, at its line', async (line, words) => {
  const { mistakes } = await read(`- { name: A, text: &rules Draw. }\n- name: B\n  ${line}\n- name: C`)
  expect(mistakes).toEqual([expect.stringMatching(/^prototype.yaml:8: /)])
  expect(mistakes[0]).toContain(words)
})

test.each([
  ['&then draw', "'&then' is read as an anchor."],
  ['!Boom goes off', "'!Boom' is read as a tag."],
  ['Take card #1', "'#1' is read as a comment."],
])('the words that YAML takes out of %s get a note', async (text, words) => {
  expect((await read(`- name: A\n  text: ${text}`)).notes).toEqual([
    expect.stringContaining(`prototype.yaml:7: ${words}`),
  ])
})
