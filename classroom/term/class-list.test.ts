import iconv from 'iconv-lite'
import { expect, test } from 'vitest'
import { folderWith } from '../../test-support/cli.js'
import { FolderRecords } from '../store/folder-records.js'
import { DEFAULT_WORK_LIMITS } from '../students/limits.js'
import { Students } from '../students/students.js'
import { ClassList } from './class-list.js'
import { afterReport, SITTING } from './progress.js'
import { readList } from './read-list.js'

const read = (text) => readList(Buffer.from(text), 'list.csv')
const namesIn = (text) => read(text).people.map(({ name }) => name)

test.each([
  ['names', 'Ana Field\n\n  José Núñez \n'],
  ['names under a heading', 'Name\r\n"Ana Field"\r\nJosé Núñez'],
  ['names in UTF-16', iconv.encode('Ana Field\r\nJosé Núñez\r\n', 'utf-16')],
  ['names in Windows-1252', iconv.encode('Ana Field\r\nJosé Núñez\r\n', 'windows-1252')],
  [
    "Canvas's gradebook",
    'Student,ID,Section\n  Points Possible,,\n"Field, Ana",11,A\n"Núñez, José",12,A\n"Student, Test",13,A\n',
  ],
  [
    'Canvas under a title, with mixed line ends',
    'sep=;\r\nLab 1;;\nID;Student;Section\r\n11;"Field, Ana";"A"\n12;"Núñez, José";A\r\n',
  ],
  ["Moodle's worksheet", 'Identifier,Full name,Status,Grade\nParticipant 1,Ana Field,,\nParticipant 2,José Núñez,,\n'],
  [
    "Moodle's participants",
    '\ufeff"First name";Surname;"Email address"\nAna;Field;a@example.edu\nJosé;Núñez;j@example.edu\n',
  ],
])('a list of %s', (_, text) => expect(namesIn(text)).toEqual(['Ana Field', 'José Núñez']))

test('a name may have a comma, but a table needs a column of names', () => {
  expect(namesIn('Field, Ana\nRay, Bob')).toEqual(['Field, Ana', 'Ray, Bob'])
  for (const table of ['Who,Number\nAna,11', 'Ana,Field,a@example.edu'])
    expect(() => read(table)).toThrow('no column headed Name')
  expect(() => read('\n \n')).toThrow('has no names')
  expect(() => read('Name,Email\n,a@example.edu')).toThrow('Student 1 in list.csv has no name')
})

test('a list that is imported again adds only who is new', async () => {
  const records = new FolderRecords(folderWith())
  const list = new ClassList(records, new Students(records, DEFAULT_WORK_LIMITS))
  const places = () => [...list.all().values()].map(({ name, ids }) => [name, ...ids].join(' '))
  expect(await list.import(read('Ana Field\nSam Lee\nSam Lee'))).toEqual([
    '3 students added.',
    expect.stringContaining('cannot tell apart: Sam Lee'),
  ])
  expect((await list.import(read('Sam Lee\nana field\nSam Lee')))[0]).toBe('0 students added, and 3 already here.')
  expect(await list.import(read('Student,ID\n"Field, Ana",11\n"Lee, Sam",12\n"Ray, Bob",13\n"Ray, Bob",13'))).toEqual([
    '1 student added, and 1 already here.',
    'Twice in the file, and taken once: Bob Ray.',
    'Not added, since more than one student here has that name: Sam Lee.',
    'Here, but not in the file: Sam Lee and Sam Lee.',
  ])
  await list.import(read('Student,ID\n"Marsh, Ana",11\n"Ray, Bob",14'))
  expect(places()).toEqual(['Ana Field 11', 'Sam Lee', 'Sam Lee', 'Bob Ray 13', 'Bob Ray 14'])
})

test('a student is stuck from when their points last rose, in this sitting', () => {
  const scoring = (points) => ({ project: 'p', scores: [{ points, most: 10 }] })
  const reports = [
    [{ project: 'p' }, 0],
    [scoring(0), 5],
    [scoring(4), 9],
    [scoring(2), 20],
    [scoring(4), 30],
    [{ project: 'p' }, 31 + SITTING],
  ]
  let known
  expect(reports.map(([report, now]) => (known = afterReport(known, report, now)).since)).toEqual([
    0,
    0,
    9,
    9,
    9,
    31 + SITTING,
  ])
})
