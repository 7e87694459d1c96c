// The ways between the console's screens, on a server that keeps students' work.
import type { VNode } from 'preact'
import { CONSOLE_PATH } from '../api.js'

export const CLASS_SCREENS = ['Board', 'Students', 'Gallery'] as const

export function ConsoleNav({ current }: { readonly current: string }): VNode {
  const addressOf = (screen: string): string =>
    screen === 'Rooms' ? `${CONSOLE_PATH}#` : `${CONSOLE_PATH}/class#${screen.toLowerCase()}`
  return (
    <nav aria-label="Console">
      {['Rooms', ...CLASS_SCREENS].map((screen) => (
        <a key={screen} href={addressOf(screen)} aria-current={screen === current ? 'page' : undefined}>
          {screen}
        </a>
      ))}
    </nav>
  )
}
