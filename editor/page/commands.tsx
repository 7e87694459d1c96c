// Run, Stop and Check: their buttons, and the keys that work wherever the keyboard is.
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import type { Tool } from '../workbench/tool.js'
import type { Workbench } from '../workbench/workbench.js'

const IS_APPLE = /Mac|iPad|iPhone/.test(navigator.userAgent)

/** Each is pressed with Ctrl, or on a Mac with Command. */
const KEYS = {
  Run: { key: 'Enter', shiftKey: false },
  Stop: { key: '.', shiftKey: false },
  Check: { key: 'Enter', shiftKey: true },
}
type Command = keyof typeof KEYS
const COMMANDS = Object.keys(KEYS) as readonly Command[]

const NOTHING_TO_CHECK =
  'There is nothing to check yet. Write examples with checkExpect, or tests in a file with a name like world.test.ts.'

const chordOf = (command: Command, modifier: string): string =>
  [modifier, ...(KEYS[command].shiftKey ? ['Shift'] : []), KEYS[command].key].join('+')

const keysFor = (command: Command): string => chordOf(command, IS_APPLE ? '⌘' : 'Ctrl')

/** On a phone, what a press brings about is below the code. */
const bringIntoView = (selector: string): void => document.querySelector(selector)?.scrollIntoView({ block: 'nearest' })

function commandOf({ key, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent): Command | undefined {
  if (altKey || !(ctrlKey || metaKey)) return undefined
  // On some keyboards a full stop needs Shift.
  return COMMANDS.find((name) => KEYS[name].key === key && (key === '.' || KEYS[name].shiftKey === shiftKey))
}

export function Commands({ bench, tools }: { readonly bench: Workbench; readonly tools: readonly Tool[] }): VNode {
  const actions: Record<Command, () => void> = {
    Run() {
      bench.opened.keepVersion()
      bench.report('check', [])
      tools.findLast((tool) => tool.run?.())
      bringIntoView('.stage')
    },
    Check() {
      bench.opened.keepVersion()
      const hadAny = tools.filter((tool) => tool.check?.()).length > 0
      bench.report('check', [])
      if (!hadAny) bench.add('check', { kind: 'remark', message: NOTHING_TO_CHECK })
      else bringIntoView('.tools')
    },
    Stop() {
      const wasPlaying = document.activeElement?.closest('.stage, .tool') !== null
      if (bench.isBusy.peek()) bench.news.value = 'Stopped.'
      bench.stop()
      if (wasPlaying) bench.reveal()
    },
  }

  useEffect(() => {
    function press(event: KeyboardEvent): void {
      const command = document.querySelector('dialog[open]') === null ? commandOf(event) : undefined
      if (command === undefined) return
      event.preventDefault()
      event.stopPropagation()
      if (!event.repeat) actions[command]()
    }
    addEventListener('keydown', press, { capture: true, signal: bench.closed })
  }, [])

  return (
    <div class="commands" role="group" aria-label="Program">
      {COMMANDS.map((name) => (
        <button
          key={name}
          class={`${name.toLowerCase()} ${name === 'Run' ? 'primary' : name === 'Stop' && !bench.isBusy.value ? 'idle' : ''}`}
          title={keysFor(name)}
          aria-keyshortcuts={chordOf(name, IS_APPLE ? 'Meta' : 'Control')}
          onClick={actions[name]}
        >
          <span class="icon" aria-hidden="true" />
          {name}
        </button>
      ))}
      <p id="keys-hint" class="spoken">
        {COMMANDS.map((name) => `${keysFor(name)} is ${name}. `)}To leave the code, press Escape and then Tab.
      </p>
    </div>
  )
}
