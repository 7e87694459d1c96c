// What the instructor can do to a room, and to the people in it.
import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { MOST_BOTS_AT_ONCE, type Order, type RoomView } from '../api.js'
import { addressOf } from './requests.js'
import { Chip, headcountText } from './room-card.js'
import type { Post } from './screen.js'

interface Props {
  readonly view: RoomView
  readonly post: Post
}

/** Gives an order, after asking `question` if it cannot be undone. */
async function give({ view, post }: Props, order: Order, question?: string): Promise<void> {
  if (question !== undefined && !confirm(question)) return
  await post(addressOf('order', { room: view.id }), order)
}

export function Controls(props: Props): VNode {
  const { id: room, status, hasBot, admits, offers } = props.view
  const isPaused = offers.includes('resume')
  const restart = (): void => void give(props, { action: 'restart' }, 'Restart this room from its initial state?')
  const close = (): void =>
    void give(props, { action: 'close' }, 'Close this room, and end its game for everybody in it?')
  return (
    <div class="row controls">
      <span class="while-live" hidden={status === 'ended' || status === 'stale'}>
        <button
          class={isPaused ? 'primary' : ''}
          onClick={() => give(props, { action: isPaused ? 'resume' : 'pause' })}
        >
          {isPaused ? 'Resume' : 'Pause'}
        </button>
        <button hidden={!offers.includes('restart')} onClick={restart}>
          Restart
        </button>
        <button onClick={close}>Close</button>
        {hasBot && offers.includes('bots') && (
          <BotsForm onAdd={(count) => void give(props, { action: 'bots', count })} />
        )}
        <a class="button" hidden={!admits} href={addressOf('projector', { room })} target="_blank">
          Show on projector
        </a>
      </span>
      <a class="button" href={addressOf('journal', { room })} download="">
        Download journal
      </a>
    </div>
  )
}

/** What is wrong with the room, if anything; and for one that no longer replays, the ways to go on. */
export function RoomTrouble(props: Props): VNode | null {
  const { trouble, lastState, steps, offers } = props.view
  if (trouble === undefined) return null
  if (lastState === undefined) return <p class="notice-row">{trouble}</p>
  const afresh = (): void => void give(props, { action: 'restart' }, 'Start this room afresh? Its old journal is kept.')
  const close = (): void => void give(props, { action: 'close' }, 'Close this room? Its old journal is kept.')
  const offer = (step: number, isLatest: boolean): string =>
    isLatest || step >= steps
      ? 'It can go on from its last state, under the new code.'
      : `It can go on under the new code from step ${step} of ${steps}, the last whose state was kept.`
  return (
    <div class="notice-row row">
      <span>
        {trouble} {'lacking' in lastState ? lastState.lacking : offer(lastState.step, lastState.isLatest)}
      </span>
      <button class="primary" hidden={!offers.includes('go-on')} onClick={() => give(props, { action: 'go-on' })}>
        Go on from the last state
      </button>
      <button onClick={afresh}>Start afresh</button>
      <button onClick={close}>Close</button>
    </div>
  )
}

function BotsForm({ onAdd }: { readonly onAdd: (count: number) => void }): VNode {
  const [typed, setTyped] = useState('1')
  function submit(event: Event): void {
    event.preventDefault()
    onAdd(Number(typed))
  }
  return (
    <form onSubmit={submit}>
      <input
        type="number"
        aria-label="How many bots"
        min={1}
        max={MOST_BOTS_AT_ONCE}
        required
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <button>Add bots</button>
    </form>
  )
}

export function People(props: Props & { readonly isSearch: boolean }): VNode {
  const { headcount, people, more, offers } = props.view
  const remove = (world: string): void =>
    void give(props, { action: 'remove', world }, `Remove ${world} from the room?`)
  return (
    <section>
      <h2>People: {headcountText(headcount)}</h2>
      <ul class="chips people">
        {people.map((person) => (
          <Chip key={person.world} person={person} label={person.world}>
            {offers.includes('remove') && person.presence !== 'left' && (
              <button
                aria-label={`Remove ${person.world}`}
                title={`Remove ${person.world}`}
                onClick={() => remove(person.world)}
              >
                ×
              </button>
            )}
          </Chip>
        ))}
      </ul>
      <p class="dim">
        {people.length === 0 && props.isSearch && 'Nobody here has that name.'}
        {more > 0 && `And ${more} more. Search for a name.`}
      </p>
    </section>
  )
}
