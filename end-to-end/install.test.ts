// The package as others get it: installed outside the checkout.
import { execFileSync, execSync } from 'node:child_process'
import { appendFileSync, cpSync, existsSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test } from 'vitest'
import { folderWith, start } from '../test-support/cli.js'
import { ENTRY_POINTS, PACKAGE_ROOT } from '../compile/node/installation.js'

const LONG = { timeout: 900_000 }

/** The checkout's files as they are now, with nothing installed or built. Building here would pull dist/ from under other tests. */
function freshCopy() {
  const folder = folderWith()
  const listed = execFileSync('git', ['ls-files', '-z', '--cached', '--others', '--exclude-standard'], {
    cwd: PACKAGE_ROOT,
    encoding: 'utf8',
  })
  for (const file of listed.split('\0'))
    if (file !== '' && existsSync(join(PACKAGE_ROOT, file))) cpSync(join(PACKAGE_ROOT, file), join(folder, file))
  return folder
}

const npm = async (command, cwd) => {
  const [shell, flag] = process.platform === 'win32' ? ['cmd', '/c'] : ['sh', '-c']
  const finished = await start(shell, [flag, `npm ${command} --no-audit --no-fund`], cwd).finished
  expect(finished.code, finished.stderr).toBe(0)
}

const PROGRAM = `
${ENTRY_POINTS.map((name) => `await import('${name}')`).join('\n')}
const { circle, imageToColorList } = await import('teachpack/image')
console.log(imageToColorList(circle(2, 'solid', 'red')).length)`

const DRAWING = `
import { imageToColorList, text } from 'teachpack/image'
import { some } from 'fp-ts/Option'
console.log(some({ ink: imageToColorList(text('é', 20, 'red')).some(({ alpha }) => alpha > 0) }))`

async function playsWar(bin, cwd) {
  const server = start(process.execPath, [bin, 'serve', '--port', '0'], cwd)
  const [url] = await server.waitFor(/http:\/\/localhost:\d+(?=\s)/)
  for (const path of ['/war/_page/world.js', '/_teachpack/pages/join.css', '/_teachpack/lessons'])
    expect((await fetch(url + path)).status).toBe(200)
  const bots = await start(process.execPath, [bin, 'bots', 'war', '--register', url, '--count', '2'], cwd).finished
  expect([bots.code, bots.stdout.match(/The game is over/g)?.length]).toEqual([0, 2])
  await server.stop()
}

async function worksIn(project) {
  const bin = join(project, 'node_modules/teachpack/dist/classroom/bin.js')
  const node = (...args) => start(process.execPath, args, project).finished
  expect(await node('program.mjs')).toMatchObject({ code: 0, stdout: '16\n' })
  await playsWar(bin, project)
  expect(await node(bin, 'export', 'spoons')).toMatchObject({ code: 0, stdout: expect.stringContaining('DejaVuSans') })
  await node(bin, 'new', 'game')
  expect(await node(bin, 'test', 'game')).toMatchObject({ code: 0, stdout: expect.stringContaining('4 passed') })
  // The grader's process may read little, and must still find the canvas and the fonts wherever npm has put them.
  await node(bin, 'learn', 'course')
  appendFileSync(join(project, 'course/02-ticks/1-balloon.ts'), DRAWING)
  expect((await node(bin, 'test', 'course/02-ticks/1-balloon.ts')).stdout).toContain('ink: true')
}

const newProject = () =>
  join(folderWith({ 'a, b/package.json': '{ "private": true }', 'a, b/program.mjs': PROGRAM }), 'a, b')

test('from npm pack', LONG, async () => {
  const copy = freshCopy()
  cpSync(join(PACKAGE_ROOT, 'dist'), join(copy, 'dist'), { recursive: true })
  const project = newProject()
  await npm(`pack --ignore-scripts --pack-destination "${project}"`, copy)
  await npm(
    `install --ignore-scripts --prefer-offline ./${readdirSync(project).find((name) => name.endsWith('.tgz'))}`,
    project,
  )
  await worksIn(project)
})

test('from a git URL', LONG, async () => {
  const copy = freshCopy()
  execSync(
    'git init -q && git add -A && git -c user.name=test -c user.email=test@example.com -c commit.gpgsign=false commit -qm copy',
    { cwd: copy },
  )
  const project = newProject()
  // With no headers to compile against, the optional canvas is skipped at once, as it is on many machines.
  await npm(
    `install --prefer-offline --nodedir="${folderWith()}" "git+${decodeURI(pathToFileURL(copy).href)}"`,
    project,
  )
  await worksIn(project)
})
