import { expect, test } from 'vitest'
import { Troubles } from './troubles.js'

const refused = (world, text) => ({ type: 'refused', game: 'war', room: 'BCDF', world, text })

test("one student's flood pushes out nobody else's trouble", () => {
  const troubles = new Troubles()
  troubles.add(refused('Ada#1', 'quiet'), 'one', 0)
  for (let sent = 1; sent <= 10_000; sent++) troubles.add(refused('Bob#2', `noise ${sent}`), 'one', sent)
  const texts = troubles.list('').students.map(({ name, troubles }) => [name, ...troubles.map(({ text }) => text)])
  expect(texts).toEqual([
    ['Bob', 'noise 10000', 'noise 9999', 'noise 9998', 'noise 9997'],
    ['Ada', 'quiet'],
  ])
})

test('a student who tries again in another room is the same student', () => {
  const troubles = new Troubles()
  troubles.add(refused('Ada#1', 'again'), 'one', 1)
  troubles.add(refused('Ada#2', 'again'), 'two', 2)
  expect(troubles.list('').students).toMatchObject([{ name: 'Ada', troubles: [{ count: 2, at: 2, roomId: 'two' }] }])
})

test('a whole class in trouble is listed in part, and can be searched', () => {
  const troubles = new Troubles()
  for (let student = 1; student <= 300; student++) troubles.add(refused(`Zoë ${student}#1`, 'oops'), 'one', 0)
  expect(troubles.list('')).toMatchObject({ students: { length: 40 }, more: 260 })
  expect(troubles.list(' ZOË 123').students).toMatchObject([{ name: 'Zoë 123' }])
})
