import type { VNode } from 'preact'

/** Round trips, in milliseconds. */
export const DELAYS: readonly number[] = [0, 50, 100, 200, 500, 1000]

interface Props {
  readonly delay: number
  readonly onChoose: (delay: number) => void
}

/** Chooses how much longer a message and its answer take, for every player on the page. */
export const DelayChoice = ({ delay, onChoose }: Props): VNode => (
  <label class={delay > 0 ? 'delay on' : 'delay'} title="How much longer a message takes, to the universe and back">
    Network delay
    <select value={delay} onChange={({ currentTarget }) => onChoose(Number(currentTarget.value))}>
      {DELAYS.map((each) => (
        <option key={each} value={each}>
          {each === 0 ? 'None' : `${each} ms`}
        </option>
      ))}
    </select>
  </label>
)
