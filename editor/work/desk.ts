// Which project is open, and all that a student can do to their projects.
import { effect, signal } from '@preact/signals'
import { tidyName } from '../../core/text/names.js'
import { type Identity, type Listing, Refusal, TITLE_LENGTH } from '../project/calls.js'
import { EDITOR_PATH, type Files, type LessonTemplate, type Starter } from '../settings.js'
import type { Account } from './account.js'
import { rememberShowing } from '../project/showing.js'
import { forgetIdentity, makeId, rememberIdentity } from './identity.js'
import { OpenProject } from './open-project.js'
import { refusalOf } from '../project/server.js'

/** How long a project that is being left waits for the server. This browser has it in any case. */
const LEAVING_MS = 2000

export class Desk {
  readonly current = signal<OpenProject | undefined>(undefined)
  /** Something that the student should read once. */
  readonly notice = signal<string | undefined>(undefined)
  private background: Promise<unknown> = Promise.resolve()

  constructor(readonly account: Account) {
    effect(() => {
      const open = this.current.value
      if (open?.sender.trouble.value?.reason === 'gone') void this.keepCopyOf(open)
    })
    effect(() => {
      if (account.server.trouble.value === undefined && this.current.value) void this.sendOthers()
    })
    addEventListener('pagehide', () => void this.current.peek()?.sender.send())
    addEventListener('beforeunload', (event) => this.current.peek()?.isAtRisk() === true && event.preventDefault())
  }

  /** Each of these throws a Refusal if it cannot be done, and then the project that was open still is. */
  async open(listing: Listing): Promise<void> {
    if (this.current.peek()?.listing.peek().id === listing.id) return
    await this.leave()
    await this.background
    const open = new OpenProject(listing, this.account)
    try {
      await open.load()
    } catch (error) {
      await open.close()
      const { message, reason } = refusalOf(error)
      if (reason === 'gone') await this.forget(listing.id)
      throw new Refusal(`${listing.title} could not be opened, and has not been changed. ${message}`, reason)
    }
    await this.show(open)
  }

  async create(title: string, files: Files, lesson?: string): Promise<void> {
    await this.leave()
    await this.show(await this.made(title, files, lesson))
  }

  start({ title, texts }: Starter): Promise<void> {
    return this.create(title, new Map(Object.entries(texts)))
  }

  /** A student has one project for a lesson. */
  async openLesson(lesson: LessonTemplate): Promise<void> {
    const own = this.account.listings.peek().find((each) => each.lesson === lesson.name && each.owner === undefined)
    return own === undefined ? this.create(lesson.title, await lesson.files(), lesson.name) : this.open(own)
  }

  async join(invitation: string): Promise<void> {
    await this.account.enter()
    const listing = await this.account.server.call('join', { invitation })
    await this.account.list(listing)
    await this.open(listing)
  }

  /** It must not be the one that is open. */
  async remove(project: string): Promise<void> {
    await this.account.enter()
    await this.account.server.call('remove', { project })
    await this.account.unlist(project)
  }

  /** Takes all that is the student's off this browser, once the server has it. */
  async signOut(): Promise<void> {
    await this.sendAll()
    await this.leaveBrowser()
  }

  /** Joins this student's work to that of the one with the code, and goes on as whichever is on the class list. */
  async claim(code: string): Promise<void> {
    await this.sendAll()
    const next = await this.account.server.call('claim', { code })
    const { identity } = this.account
    const open = this.current.peek()
    // A project that is claimed keeps the rest of its id.
    const project = open?.listing.peek().id.replace(identity.id, next.id) ?? ''
    const address = `${EDITOR_PATH}?claimed&project=${project}`
    rememberShowing(project, open?.showing)
    if (next.id === identity.id) location.replace(address)
    else await this.leaveBrowser(next, address)
  }

  private async sendAll(): Promise<void> {
    await this.account.refresh()
    await this.current.peek()?.sender.sendOrThrow()
    const trouble = await this.sendOthers()
    if (trouble !== undefined) throw trouble
  }

  private async leaveBrowser(next?: Identity, address = EDITOR_PATH): Promise<void> {
    const { account } = this
    forgetIdentity(account.identity)
    if (next !== undefined) rememberIdentity(next)
    await this.current.peek()?.close()
    await account.store.erase().catch(() => {})
    location.replace(address)
  }

  private async leave(): Promise<void> {
    const open = this.current.peek()
    if (open === undefined) return
    await Promise.race([open.sender.send(), new Promise((resolve) => setTimeout(resolve, LEAVING_MS))])
    if (open.isAtRisk())
      throw new Refusal('The project that is open is saved nowhere, so it stays open. Download it to keep it safe.')
  }

  private async made(title: string, files: Files, lesson?: string): Promise<OpenProject> {
    const { account } = this
    const listing = {
      id: `${account.identity.id}-${makeId()}`,
      title: this.freeTitle(title),
      lesson,
      opened: Date.now(),
    }
    await account.list(listing)
    const open = new OpenProject(listing, account)
    open.project.replace(files)
    return open
  }

  private freeTitle(wanted: string): string {
    const stem = Array.from(tidyName(wanted) || 'Project')
      .slice(0, TITLE_LENGTH - 5)
      .join('')
      .trim()
    const taken = this.account.listings.peek().map(({ title }) => title)
    let title = stem
    for (let number = 2; taken.includes(title); number++) title = `${stem} ${number}`
    return title
  }

  private async show(open: OpenProject): Promise<void> {
    const last = this.current.peek()
    const listing = open.listing.peek()
    history.replaceState(null, '', `${EDITOR_PATH}?project=${listing.id}`)
    void last?.close()
    this.current.value = open
    void open.sender.send()
    await this.account.list({ ...listing, opened: Date.now() })
  }

  /** A project that was deleted elsewhere, or is no longer shared, goes on as the student's own. */
  private async keepCopyOf(gone: OpenProject): Promise<OpenProject> {
    const { id, title, lesson } = gone.listing.peek()
    const copy = await this.made(`${title} (my copy)`, gone.project.files(), lesson)
    this.notice.value = `${title} was deleted elsewhere, or is no longer shared with you. You have a copy of your own.`
    if (this.current.peek() === gone) await this.show(copy)
    await copy.sender.send()
    if (!copy.isAtRisk()) await this.forget(id)
    return copy
  }

  private async forget(id: string): Promise<void> {
    await this.account.server.call('remove', { project: id }).catch(() => {})
    await this.account.unlist(id)
  }

  /** Sends the projects that were closed before the server had all of them. Gives the first reason why one was not. */
  private sendOthers(): Promise<Refusal | undefined> {
    const sent = this.background.then(async () => {
      const troubles = []
      for (const id of await this.account.store.unsentProjects().catch(() => [])) {
        const listing = this.account.find(id)
        if (listing !== undefined && id !== this.current.peek()?.listing.peek().id)
          troubles.push(await this.sendClosed(listing))
      }
      return troubles.find(Boolean)
    })
    this.background = sent
    return sent
  }

  private async sendClosed(listing: Listing): Promise<Refusal | undefined> {
    const open = new OpenProject(listing, this.account)
    const failure = await open.load().then(() => open.sender.send(), refusalOf)
    const sent =
      failure === undefined && open.sender.trouble.peek()?.reason === 'gone' ? await this.keepCopyOf(open) : open
    await Promise.all([open.close(), sent.close()])
    const trouble = failure ?? sent.sender.trouble.peek()
    return trouble && new Refusal(`${listing.title} is not on the server yet. ${trouble.message}`)
  }
}
