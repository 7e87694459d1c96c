// Where the worlds are shown, side by side, with the ways to add more and to join a class's game.
import type { VNode } from 'preact'
import { Button } from '../panel/button.js'
import { Holder } from '../workbench/holder.js'
import type { Workbench } from '../workbench/workbench.js'
import { JoinChoice } from './join-choice.js'
import type { Launcher } from './launcher.js'
import type { Player, Run } from './run.js'
import './running.css'
import { hasDefaultExport } from './target.js'

interface Props {
  readonly bench: Workbench
  readonly launcher: Launcher
}

export function Stage({ bench, launcher }: Props): VNode {
  const run = launcher.run.value
  const isStopped = launcher.isStopped.value
  const players = run?.players.value ?? []
  const isCrowd = players.length > 1 || players[0]?.destination !== undefined
  return (
    <section class="stage" aria-label="Picture">
      <StageBar bench={bench} launcher={launcher} />
      <div class={isStopped ? 'seats stopped' : 'seats'} data-count={players.length}>
        {run &&
          players.map((player) => (
            <SeatView key={player.name} {...{ bench, run, player, isStopped }} isLabelled={isCrowd} />
          ))}
        {players.length === 0 && <p class="empty">{inPlaceOfPlayers(run, isStopped)}</p>}
      </div>
      {run?.universe.value?.isStuck.value && !isStopped && <Stuck who="The universe" />}
      {run !== undefined && run.printed.value.length > 0 && (
        <pre class="printed-lines" aria-label="Printed" tabIndex={0}>
          {run.printed.value.join('\n')}
        </pre>
      )}
    </section>
  )
}

function inPlaceOfPlayers(run: Run | undefined, isStopped: boolean): string {
  if (run === undefined) return 'Press Run to see your program here.'
  if (run.phase.value === 'failed') return 'It could not start. The reason is under the code.'
  if (run.phase.value === 'definitions') {
    const { name } = run.plan.target
    const hasDefault = hasDefaultExport(String(run.plan.files.get(name)))
    return `${name} ran. ${hasDefault ? 'What stands after "export default" gives nothing' : 'It has no default export'}, so there is no picture.`
  }
  if (isStopped) return 'Stopped.'
  return run.phase.value === 'starting' ? 'Starting…' : 'The universe has no players.'
}

function StageBar({ bench, launcher }: Props): VNode {
  const { classGame, classRoom } = launcher
  const run = launcher.isStopped.value ? undefined : launcher.run.value
  const isShared = run?.phase.value === 'running' && (run.universe.value ?? run.plan.joins) !== undefined
  const name = (run?.plan.target ?? launcher.target.value)?.name
  return (
    <div class="stage-bar">
      <span class="what">{name === '' ? bench.opened.title.value : name}</span>
      {run && isShared && (
        <>
          <Button disabled={!run.mayAdd(false)} onClick={() => void run.add(false)}>
            Add a player
          </Button>
          <Button
            disabled={!run.mayAdd(true)}
            title={
              run.plan.target.bot === undefined ? 'A bot is a world that needs no keys. Put one in bot.ts.' : undefined
            }
            onClick={() => void run.add(true)}
          >
            Add a bot
          </Button>
        </>
      )}
      <JoinChoice bench={bench} launcher={launcher} />
      {classGame.value !== '' && (
        <input
          aria-label="Room name or code"
          placeholder="any room"
          maxLength={bench.settings.nameLength}
          value={classRoom}
          onInput={({ currentTarget }) => (classRoom.value = currentTarget.value)}
          onKeyDown={({ key }) => key === 'Enter' && void launcher.start()}
        />
      )}
      {classGame.value !== (run?.plan.joins?.game ?? '') && <span class="dim">Press Run to go there.</span>}
    </div>
  )
}

interface SeatProps {
  readonly bench: Workbench
  readonly run: Run
  readonly player: Player
  readonly isLabelled: boolean
  readonly isStopped: boolean
}

function SeatView({ bench, run, player, isLabelled, isStopped }: SeatProps): VNode {
  const { name, seat } = player
  const fault = seat.fault.value
  const isOver = seat.isOver.value && !isStopped
  return (
    <section class={isLabelled ? 'seat labelled' : 'seat'} aria-label={isLabelled ? name : undefined}>
      {isLabelled && (
        <header>
          <h2 onClick={() => seat.focus()}>{name}</h2>
          <Button hidden={isStopped} aria-label={`Remove ${name}`} onClick={() => run.remove(player)}>
            ✕
          </Button>
        </header>
      )}
      <Holder class="table" element={seat.element} />
      {seat.isStuck.value && !isStopped && <Stuck who="This world" />}
      {(fault !== undefined || isOver) && (
        <footer>
          {fault && (
            <button class="fault" onClick={() => bench.reveal(fault.place)}>
              {fault.place
                ? `A fault at line ${fault.place.line} of ${fault.place.file}`
                : 'A fault: see under the code'}
            </button>
          )}
          {isOver && !fault && <Button onClick={() => void run.restart(player)}>Play again</Button>}
        </footer>
      )}
    </section>
  )
}

const Stuck = ({ who }: { readonly who: string }): VNode => (
  <p class="stuck" role="alert">
    {who} is not answering. It may be in an endless loop, which Stop will end.
  </p>
)
