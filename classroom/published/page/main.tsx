// The gallery's page.
import { signal } from '@preact/signals'
import { render, type VNode } from 'preact'
import { nameKey } from '../../../core/text/names.js'
import { counted } from '../../../core/text/show.js'
import { pathTo } from '../../../core/wire/address.js'
import { GALLERY_PATH, type GameListing } from '../../../editor/project/publishing.js'
import { headersWith } from '../../../editor/settings.js'
import { recall, remember } from '../../../world/browser/storage.js'
import '../../site/join/page/join.css'
import './gallery.css'

const REFRESH_MS = 10_000

const games = signal<readonly GameListing[] | undefined>(undefined)
const asksPassword = signal(false)
const problem = signal('')
const search = signal('')

async function load(password = recall('localStorage', 'password')): Promise<void> {
  const response = await fetch(`${GALLERY_PATH}/games`, { headers: headersWith(password) }).catch(() => undefined)
  asksPassword.value = response?.status === 403
  if (response?.ok === true) {
    games.value = (await response.json()) as GameListing[]
    if (password !== undefined) remember('localStorage', 'password', password)
  }
  const isQuiet = response?.ok === true || (asksPassword.value && password === undefined)
  problem.value = isQuiet ? '' : ((await response?.text()) ?? 'The server is out of reach.')
}

function Card({ game }: { readonly game: GameListing }): VNode {
  const { name, title, author, cover, players, hasWorld, hasUniverse } = game
  const kind = players > 0 ? `${counted(players, 'player')} now` : hasUniverse ? 'Play together' : 'Play alone'
  return (
    <article>
      {cover === undefined ? (
        <div class="cover" aria-hidden="true">
          {Array.from(title)[0]}
        </div>
      ) : (
        <img class="cover" src={cover} alt="" loading="lazy" />
      )}
      <h2>{title}</h2>
      <p>by {author}</p>
      <div class="ways">
        <a class="button primary play" href={pathTo(name)} aria-label={`Play ${title} by ${author}`}>
          {hasWorld ? 'Play' : 'How to join'}
        </a>
        <span class={players > 0 ? 'busy' : 'dim'}>{kind}</span>
      </div>
    </article>
  )
}

function PasswordForm(): VNode {
  function submit(event: SubmitEvent): void {
    event.preventDefault()
    void load(new FormData(event.currentTarget as HTMLFormElement).get('password') as string)
  }
  return (
    <form class="you" onSubmit={submit}>
      <label>
        Class password <input name="password" type="password" required autofocus />
      </label>
      <button class="primary">Open</button>
    </form>
  )
}

function Games({ all }: { readonly all: readonly GameListing[] }): VNode {
  if (all.length === 0) return <p class="dim">Nothing is here yet. Press Publish in the editor to be the first.</p>
  const shown = all.filter(({ title, author }) => nameKey(title + author).includes(nameKey(search.value)))
  return (
    <>
      <input
        type="search"
        aria-label="Find a game or an author"
        placeholder="Find a game or an author"
        onInput={({ currentTarget }) => (search.value = currentTarget.value)}
      />
      {shown.length === 0 && <p class="dim">No game or author has that name.</p>}
      <section class="games" aria-label="Games">
        {shown.map((game) => (
          <Card key={game.name} game={game} />
        ))}
      </section>
    </>
  )
}

const Page = (): VNode => (
  <>
    <p class="complaint" role="alert" hidden={problem.value === ''}>
      {problem}
    </p>
    {asksPassword.value ? <PasswordForm /> : games.value && <Games all={games.value} />}
  </>
)

render(<Page />, document.getElementById('gallery') as HTMLElement)
void load()
setInterval(() => document.hidden || asksPassword.value || void load(), REFRESH_MS)
