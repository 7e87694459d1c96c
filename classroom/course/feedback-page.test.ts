import { expect, test } from 'vitest'
import { feedbackPage } from './feedback-page.js'

function pageOf(message, printed = '') {
  const task = { lesson: { number: 1 }, name: '1-say', file: '1-say.ts', title: 'Say' }
  const checks = [{ name: 'says it', points: 1, passed: false, failure: { message } }]
  return feedbackPage('Lesson 1', [{ task, points: 0, checks, printed }], false)
}

const marksIn = (page) => [...page.matchAll(/<mark class="(\w+)">(.*?)<\/mark>/g)].map((match) => match.slice(1))

test('the words in which two values differ are marked, and stay text', () => {
  const around = (word) => `[${'1, '.repeat(55)}${word}${', 2'.repeat(55)}]`
  const page = pageOf(`Call      say()\nExpected  ${around('café')}\nGot       ${around('<i>')}\nat 1-say.ts:2`)
  expect(marksIn(page)).toEqual([
    ['removed', 'café'],
    ['added', '&#60;i&#62;'],
  ])
  expect(page.replace(/<.*?>/g, '')).toContain(
    `Call      say()\nExpected  ${around('café')}\nGot       ${around('&#60;i&#62;')}\nat 1-say.ts:2`,
  )
})

test('values with little in common are not marked', () => {
  expect(marksIn(pageOf('Expected  a number above 0\nGot       -1'))).toEqual([])
})

test('what the student printed is shown, as text', () => {
  expect(pageOf('No.', '<b>here\n')).toMatch(/It printed:<\/p>\s*<pre>&#60;b&#62;here<\/pre>/)
  expect(pageOf('No.')).not.toContain('It printed')
})
