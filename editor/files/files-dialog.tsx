// Adds, renames and deletes a project's files.
import type { VNode } from 'preact'
import { beside } from '../../core/text/paths.js'
import { PlainError } from '../../core/text/plain-error.js'
import { listed } from '../../core/text/show.js'
import { formatOf, isPictureName } from '../../world/image/files/formats.js'
import { isSoundName, SOUND_ENDINGS } from '../../world/sound/formats.js'
import { freePath } from '../project/document.js'
import { Dialog } from '../workbench/dialog.js'
import { useTask } from '../workbench/use-task.js'
import type { Workbench } from '../workbench/workbench.js'
import { FilePicker } from './file-picker.js'
import { checkSize, clashes, pathFrom } from './names.js'

export function FilesDialog({ bench, close }: { readonly bench: Workbench; readonly close: () => void }): VNode {
  const { project } = bench
  const task = useTask()
  const paths = project.paths.value
  const open = bench.openFile.value

  /** `change` gives the file to show afterwards. */
  const go = (change: () => string | undefined | Promise<string | undefined>): void =>
    task.run(async () => {
      bench.opened.keepVersion()
      const path = await change()
      if (path !== undefined) bench.open(path)
      close()
    })
  const onName = (change: (typed: string) => string) => (event: SubmitEvent) => {
    event.preventDefault()
    const typed = new FormData(event.currentTarget as HTMLFormElement).get('name') as string
    go(() => change(typed))
  }

  function add(typed: string): string {
    const path = pathFrom(typed, paths)
    project.write(path, '')
    return path
  }
  function remove(path: string): undefined {
    project.remove(path)
  }
  function rename(from: string, typed: string): string {
    const path = pathFrom(
      typed,
      paths.filter((each) => each !== from),
      from,
    )
    project.rename(from, path)
    return path
  }

  return (
    <Dialog title="Files" close={close} problem={task.problem.value}>
      <h3>Add</h3>
      <form class="row" onSubmit={onName(add)}>
        <input
          name="name"
          aria-label="Name of a new file"
          placeholder="rules.ts"
          required
          autofocus
          autocapitalize="off"
        />
        <button class="primary">New file</button>
      </form>
      <p class="row">
        <FilePicker
          label="Add a picture"
          accept="image/png,image/jpeg,image/gif,image/bmp,image/webp"
          take={(files) => go(() => addFiles(bench, files, pictureName))}
        />
        <FilePicker
          label="Add a sound"
          accept={SOUND_ENDINGS.join()}
          take={(files) => go(() => addFiles(bench, files, soundName))}
        />
      </p>
      {open !== undefined && (
        <>
          <h3>The file that is showing</h3>
          <form class="row" onSubmit={onName((typed) => rename(open, typed))}>
            <input name="name" aria-label={`New name for ${open}`} defaultValue={open} required autocapitalize="off" />
            <button>Rename</button>
            <button type="button" class="danger" onClick={() => go(() => remove(open))}>
              Delete
            </button>
          </form>
          <p class="dim">Versions brings a deleted file back.</p>
        </>
      )}
    </Dialog>
  )
}

/** Gives the name that a chosen file is to have, or throws if it is not of the right kind. */
type Namer = (name: string, bytes: Uint8Array) => string

const pictureName: Namer = (name, bytes) => {
  const format = formatOf(bytes)
  if (format === undefined) throw new PlainError(`${name} is not a PNG, JPEG, GIF, BMP or WebP picture.`)
  return isPictureName(name) ? name : `${name}.${format}`
}

const soundName: Namer = (name) => {
  if (!isSoundName(name)) throw new PlainError(`${name} is not a sound that ends in ${listed(SOUND_ENDINGS, 'or')}.`)
  return name
}

/** They go beside the file that is showing, which is where a program looks. Either all are added, or none is. */
async function addFiles(
  { project, openFile, settings }: Workbench,
  chosen: readonly File[],
  nameFor: Namer,
): Promise<string | undefined> {
  const folder = beside(openFile.peek() ?? '', '')
  const added = new Map<string, Uint8Array>()
  let size = [...project.files().values()].reduce((sum, { length }) => sum + length, 0)
  for (const file of chosen) {
    checkSize(file.name, (size += file.size), settings.projectMegabytes)
    const bytes = new Uint8Array(await file.arrayBuffer())
    const name = nameFor(file.name, bytes)
      .normalize('NFC')
      .replace(/[^\p{L}\p{M}\p{N}._ -]+|^\.+/gu, '-')
      .slice(-80)
    added.set(
      freePath(folder + name, (each) => clashes(each, [...project.paths.peek(), ...added.keys()])),
      bytes,
    )
  }
  project.doc.transact(() => added.forEach((bytes, path) => project.write(path, bytes)))
  return [...added.keys()].at(-1)
}
