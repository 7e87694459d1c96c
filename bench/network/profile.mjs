// V8 CPU profiles of a server. Chromium's developer tools open the files.
import { readFileSync, writeFileSync } from 'node:fs'

/** `measure`, but it leaves a profile of the last thing measured in `file`. */
export const profiled = (measure, server, file) => async (work) => {
  await server.ask('startProfile')
  const figures = await measure(work)
  writeFileSync(file, JSON.stringify(await server.ask('stopProfile')))
  return figures
}

/** The functions with the most self time, as lines of text. Idle time is left out. */
export function hottest(file, count = 30) {
  const { nodes } = JSON.parse(readFileSync(file, 'utf8'))
  const hits = new Map()
  for (const { callFrame, hitCount } of nodes.filter(({ callFrame }) => callFrame.functionName !== '(idle)')) {
    const path = callFrame.url.replace(/^.*\/(dist|node_modules)\//, '').slice(-70)
    const name = `${callFrame.functionName || '(anonymous)'}  ${path && `${path}:${callFrame.lineNumber + 1}`}`
    hits.set(name, (hits.get(name) ?? 0) + hitCount)
  }
  const total = [...hits.values()].reduce((sum, each) => sum + each, 0)
  return [...hits]
    .sort(([, one], [, other]) => other - one)
    .slice(0, count)
    .map(([name, each]) => `${((each * 100) / total).toFixed(1).padStart(6)}%  ${name}`)
    .join('\n')
}
