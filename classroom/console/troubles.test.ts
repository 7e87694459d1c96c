import { expect, test } from 'vitest'
import { Troubles } from './troubles.js'

const LAB = { id: 'one', name: 'Lab 1' }
const refused = (world, text) => ({ type: 'refused', game: 'war', room: 'BCDF', world, text })

test("one student's flood pushes out nobody else's trouble", () => {
  const troubles = new Troubles()
  troubles.add(refused('Ada#1', 'quiet'), LAB, 0)
  for (let sent = 1; sent <= 10_000; sent++) troubles.add(refused('Bob#2', `noise ${sent}`), LAB, sent)
  const texts = troubles.list('').students.map(({ name, troubles }) => [name, ...troubles.map(({ text }) => text)])
  expect(texts).toEqual([
    ['Bob', 'noise 10000', 'noise 9999', 'noise 9998', 'noise 9997'],
    ['Ada', 'quiet'],
  ])
})

test('a student who tries again in the room, even after its restart, is the same student', () => {
  const troubles = new Troubles()
  troubles.add(refused('Ada#1', 'again'), LAB, 1)
  troubles.add(refused('Ada#2', 'again'), { ...LAB, id: 'two' }, 2)
  expect(troubles.list('').students).toMatchObject([{ name: 'Ada', troubles: [{ count: 2, at: 2, roomId: 'two' }] }])
})

test('two of one name in different rooms are told apart, by the name of the room if it has one', () => {
  const troubles = new Troubles()
  troubles.add(refused('Sam#1', 'same'), LAB, 1)
  troubles.add({ ...refused('Sam#1', 'same'), room: 'GHJK' }, { id: 'two', name: null }, 2)
  const listed = (search) => troubles.list(search).students.map(({ troubles }) => troubles.map(({ where }) => where))
  expect(listed('sam')).toEqual([['war · GHJK'], ['war · Lab 1']])
  expect(listed('lab1')).toEqual([['war · Lab 1']])
  troubles.dismiss(troubles.list('').students[0].id)
  expect(listed('')).toEqual([['war · Lab 1']])
})

test("to dismiss the server's troubles in one room leaves those of the others", () => {
  const troubles = new Troubles()
  troubles.add(refused(undefined, 'here'), LAB, 1)
  troubles.add(refused(undefined, 'there'), { id: 'two', name: null }, 2)
  troubles.dismiss('', LAB.id)
  expect(troubles.list('').students).toMatchObject([{ name: 'The server', troubles: [{ text: 'there' }] }])
})

test('a whole class in trouble is listed in part, and can be searched', () => {
  const troubles = new Troubles()
  for (let student = 1; student <= 300; student++) troubles.add(refused(`Zoë ${student}#1`, 'oops'), LAB, 0)
  expect(troubles.list('')).toMatchObject({ students: { length: 40 }, more: 260 })
  expect(troubles.list(' ZOE 123').students).toMatchObject([{ name: 'Zoë 123' }])
})
