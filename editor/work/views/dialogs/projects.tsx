// The student's projects, what a new one can begin as, and the lessons.
import { useSignal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { tidyName } from '../../../../core/text/names.js'
import { downloadProject } from '../../../files/download.js'
import { FilePicker } from '../../../files/file-picker.js'
import { type Listing, TITLE_LENGTH } from '../../../project/calls.js'
import type { LessonStanding } from '../../../project/lesson-work.js'
import { useAnswer } from '../../../workbench/use-answer.js'
import { Dialog } from '../../../workbench/dialog.js'
import { later, lazily } from '../../../workbench/later.js'
import { type Task, useTask } from '../../../workbench/use-task.js'
import type { OpenProject } from '../../open-project.js'
import { type DialogProps, timeOf } from './props.js'

const uploading = lazily(() => import('../../../files/upload.js'))
const ExportForm = later(async () => (await import('../../../export/export-form.js')).ExportForm)

export function ProjectsDialog(props: DialogProps): VNode {
  const { desk, settings, lessons, close } = props
  const task = useTask()
  useEffect(() => void desk.account.refresh().catch(() => {}), [])
  const { answer: standing } = useAnswer(() =>
    desk.account.enter().then(() => desk.account.server.call('standing', {})),
  )
  const go = (work: () => Promise<void>): void => task.run(() => work().then(close))
  const open = desk.current.value
  const listings = desk.account.listings.value
  const others = listings.filter(({ id }) => id !== open?.listing.value.id)

  const upload = (chosen: readonly File[]): void =>
    go(async () => {
      const { title, files, lesson, notes } = await (
        await uploading()
      ).readUpload(chosen, settings.projectMegabytes, lessons)
      await desk.create(title, files, lesson)
      desk.notice.value = notes.join(' ') || undefined
    })

  return (
    <Dialog title="Projects" isWide close={close} problem={task.problem.value}>
      <div class="projects">
        <div>
          {open && <ThisProject {...props} open={open} task={task} />}
          {others.length > 0 && <h3>Your other projects</h3>}
          <ul class="choices">
            {others.map((listing) => (
              <Other
                key={listing.id}
                listing={listing}
                open={() => go(() => desk.open(listing))}
                remove={() => task.run(() => desk.remove(listing.id))}
              />
            ))}
          </ul>
          <h3>A new project</h3>
          <ul class="choices">
            {settings.starters.map((starter) => (
              <li key={starter.id}>
                <button onClick={() => go(() => desk.start(starter))}>
                  New: {starter.title} <small>{starter.about}</small>
                </button>
              </li>
            ))}
          </ul>
          <p class="row">
            <FilePicker label="Upload a zip" accept=".zip" take={upload} />
            <FilePicker label="Upload a folder" isFolder take={upload} />
          </p>
        </div>
        <div>
          {lessons.length > 0 && <h3>Lessons</h3>}
          <ul class="choices">
            {lessons.map((lesson) => (
              <li key={lesson.name}>
                <button onClick={() => go(() => desk.openLesson(lesson))}>
                  {lesson.title}{' '}
                  <small>
                    {wordsFor(
                      standing?.lessons[lesson.name],
                      listings.some((each) => each.lesson === lesson.name),
                    )}
                  </small>
                </button>
              </li>
            ))}
          </ul>
        </div>
      </div>
    </Dialog>
  )
}

/** '20/30 points, handed in', or when it is due. */
function wordsFor(standing: LessonStanding | undefined, isBegun: boolean): string {
  const { points, most, due, receipts = [] } = standing ?? {}
  const progress = points === undefined ? isBegun && 'begun' : `${points}/${most} points`
  const handIn = receipts.length > 0 ? 'handed in' : due !== undefined && `due ${timeOf(due)}`
  return [progress, handIn].filter(Boolean).join(', ')
}

function ThisProject({
  desk: { account },
  lessons,
  open,
  task,
}: DialogProps & { readonly open: OpenProject; readonly task: Task }): VNode {
  const { id, title, lesson } = open.listing.value
  const isExporting = useSignal(false)
  function retitle(event: SubmitEvent): void {
    event.preventDefault()
    const typed = tidyName(new FormData(event.currentTarget as HTMLFormElement).get('title') as string)
    task.run(async () => {
      if (typed === '') throw new Error('Type a title.')
      await open.sender.sendOrThrow()
      await account.list(await account.server.call('retitle', { project: id, title: typed }))
    })
  }
  const download = (): void =>
    task.run(() =>
      downloadProject(
        title,
        open.project.files(),
        lessons.find(({ name }) => name === lesson),
      ),
    )
  return (
    <>
      <h3>This project</h3>
      <form class="row" onSubmit={retitle}>
        <input name="title" aria-label="Title" defaultValue={title} maxLength={TITLE_LENGTH} required />
        <button>Rename</button>
      </form>
      <p class="row">
        <button title="Its files, as a zip" onClick={download}>
          Download
        </button>
        <button
          title="The game, as one file that plays with no server"
          aria-expanded={isExporting}
          onClick={() => (isExporting.value = !isExporting.value)}
        >
          Export
        </button>
      </p>
      {isExporting.value && (
        <ExportForm {...{ title, task }} files={open.project.snapshot.value} showing={open.showing ?? ''} />
      )}
    </>
  )
}

function Other({
  listing,
  open,
  remove,
}: {
  readonly listing: Listing
  readonly open: () => void
  readonly remove: () => void
}): VNode {
  const isAsking = useSignal(false)
  const { title, owner, opened } = listing
  const verb = owner === undefined ? 'Delete' : 'Leave'
  return (
    <li>
      <button onClick={open}>
        {title} <small>{owner === undefined ? timeOf(opened) : `${owner}'s`}</small>
      </button>
      <button
        class="plain"
        aria-label={isAsking.value ? undefined : `${verb} ${title}`}
        onClick={() => (isAsking.value = !isAsking.value)}
      >
        {isAsking.value ? 'Keep it' : verb}
      </button>
      {isAsking.value && (
        <button class="danger" onClick={remove}>
          {owner === undefined ? 'Delete for good' : 'Leave it'}
        </button>
      )}
    </li>
  )
}
