// The games that a world in the editor may join: the class's own, and those that classmates have published.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { GALLERY_PATH, type GameListing } from '../project/publishing.js'
import { headersWith } from '../settings.js'
import type { Workbench } from '../workbench/workbench.js'
import type { Launcher } from './launcher.js'

export function JoinChoice({
  bench,
  launcher: { classGame },
}: {
  readonly bench: Workbench
  readonly launcher: Launcher
}): VNode | null {
  const { games, publishes } = bench.settings
  const published = useSignal<readonly GameListing[]>([])
  async function look(): Promise<void> {
    const response = await fetch(`${GALLERY_PATH}/games`, { headers: headersWith(bench.opened.student.password) })
    const all = (await response.json()) as GameListing[]
    published.value = all.filter(({ hasUniverse }) => hasUniverse).toSorted((a, b) => a.author.localeCompare(b.author))
  }
  const refresh = (): void => void (publishes && look().catch(() => {}))
  useEffect(refresh, [])
  if (games.length === 0 && !publishes) return null
  return (
    <label onPointerEnter={refresh} onFocusIn={refresh}>
      Join
      <select value={classGame} onChange={({ currentTarget }) => (classGame.value = currentTarget.value)}>
        <option value="">no class game</option>
        {games.map(({ name, title }) => (
          <option key={name} value={name}>
            {title}
          </option>
        ))}
        {published.value.map(({ name, title, author }) => (
          <option key={name} value={name}>
            {author}: {title}
          </option>
        ))}
      </select>
    </label>
  )
}
