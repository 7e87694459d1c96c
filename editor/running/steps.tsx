// The run panel, for the players and the universe of a run.
import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { DelayChoice } from '../panel/delay-choice.js'
import { Panel, type PanelTab } from '../panel/panel.js'
import type { Launcher } from './launcher.js'
import type { Run } from './run.js'

interface Props {
  readonly launcher: Launcher
  readonly isShown: boolean
}

export function Steps({ launcher, isShown }: Props): VNode {
  const run = launcher.run.value
  if (run === undefined || launcher.isStopped.value || run.phase.value !== 'running')
    return <p class="empty">While a world runs, its state and its events are here, and you can go back in time.</p>
  return <RunPanel launcher={launcher} run={run} isShown={isShown} />
}

function RunPanel({ launcher, run, isShown }: Props & { readonly run: Run }): VNode {
  const runAgain = (): void => void launcher.start(run.plan.target)
  const [players, universe] = [run.players.value, run.universe.value]
  const [chosenName, choose] = useState<string>()
  const tabs: PanelTab[] = players.map((player) => ({
    name: player.name,
    isPaused: player.seat.isPaused.value,
    recorder: player.seat.recorder,
    restart: () => void run.restart(player),
  }))
  if (universe !== undefined)
    tabs.push({ name: 'Universe', isPaused: false, recorder: universe.recorder, restart: runAgain })
  const chosen = Math.max(
    0,
    tabs.findIndex(({ name }) => name === chosenName),
  )

  const watched = isShown ? (players[chosen]?.seat ?? universe) : undefined
  useEffect(() => {
    watched?.watch(true)
    return () => watched?.watch(false)
  }, [watched, run.phase.value])

  /** The keys go back to the game, or an arrow would choose again. */
  function setDelay(delay: number): void {
    launcher.delay.value = delay
    const player = players[chosen] ?? players[0]
    player?.seat.focus()
  }

  return (
    <Panel
      game={run.plan.target.name.replace(/^.*\/|\.\w+$/g, '') || 'world'}
      tabs={tabs}
      chosen={chosen}
      onChoose={(at) => choose(tabs[at]?.name)}
      isOpen={isShown}
    >
      {(universe ?? run.plan.joins) && <DelayChoice delay={launcher.delay.value} onChoose={setDelay} />}
    </Panel>
  )
}
