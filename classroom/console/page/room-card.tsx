// A room at a glance. Its own screen names it and its people in the same way.
import type { ComponentChildren, VNode } from 'preact'
import type { Attendee, Headcount, RoomCard } from '../api.js'

/** A room with more names than this takes the whole width. */
const CROWDED = 16

export const linkToRoom = (id: string): string => `#room=${encodeURIComponent(id)}`

export const roomTitle = ({ name, code }: RoomCard): string => name ?? code

/** '12 connected, 1 away'. */
export function headcountText({ connected, away, left }: Headcount): string {
  const parts = Object.entries({ connected, away, left }).filter(([, count]) => count > 0)
  return parts.map(([presence, count]) => `${count} ${presence}`).join(', ') || 'nobody yet'
}

export function Card({ room }: { readonly room: RoomCard }): VNode {
  const { id, game, name, code, status, headcount, people, more } = room
  return (
    <a class={people.length > CROWDED ? 'card crowded' : 'card'} href={linkToRoom(id)}>
      <header>
        <h3 dir="auto">{roomTitle(room)}</h3>
        {status !== 'running' && <span class={`badge ${status}`}>{status}</span>}
      </header>
      <p class="dim">{[game, ...(name === null ? [] : [code]), headcountText(headcount)].join(' · ')}</p>
      <ul class="chips">
        {people.map((person) => (
          <Chip key={person.world} person={person} label={person.name} />
        ))}
        {more > 0 && <li class="dim">and {more} more</li>}
      </ul>
    </a>
  )
}

interface ChipProps {
  readonly person: Attendee
  readonly label: string
  readonly children?: ComponentChildren
}

/** A name with a dot for its presence. Presence is in words too wherever it is not 'connected'. */
export const Chip = ({ person: { world, presence }, label, children }: ChipProps): VNode => (
  <li class={`chip ${presence}`} title={`${world} (${presence})`}>
    <bdi>{label}</bdi>
    {presence !== 'connected' && <small>{presence}</small>}
    {children}
  </li>
)
