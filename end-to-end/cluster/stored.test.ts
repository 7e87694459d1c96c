import { readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { classAt, counter } from '../../test-support/class.js'
import { startServer } from '../../test-support/cluster.js'
import { hasPostgres, newDatabase, query } from '../../test-support/database.js'
import { wireClient } from '../releases/wire-1-client.mjs'

test.skipIf(!hasPostgres)('a backup of version 1 of the tables opens whole, and its rooms go on', async () => {
  const database = await newDatabase()
  await query(database, readFileSync(new URL('fixtures/version-1.sql', import.meta.url), 'utf8'))
  await query(database, "update teachpack.servers set seen = 'epoch'")
  const site = classAt(await startServer(database, ['chat'], { 'chat/universe.ts': counter() }))
  expect(site.key).toBe('520629e04f5c10b46916db727d4ebd14')

  const ada = await site.student({ id: 'a'.repeat(16), secret: 'b'.repeat(32), name: 'Ada' })
  expect((await ada.open(ada.projects[0])).files.toJSON()).toEqual({ 'world.ts': '// é' })
  for (const [game, where] of [
    ['chat', 'chat'],
    ['count-mdq', 'her own game'],
  ]) {
    const hello = { name: 'Ada', game, token: `the token of Ada in ${where}` }
    const back = wireClient(site.url, { hello, sent: ['count', 'count', 'count'], heard: [1], wasWelcomed: true })
    onTestFinished(back.cut)
    await expect.poll(() => back.heard).toEqual([1, 2, 3])
  }
})
