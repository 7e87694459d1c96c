// The part of `teachpack serve` that is for students' own work: the editor, published games, and the class.
import type { Server as HttpServer } from 'node:http'
import type { Limits } from '../../universe/room/limits.js'
import type { ClusterServer } from '../cluster/cluster-server.js'
import { editorLessonRoutes, listingOf } from '../course/editor-route.js'
import { editorRoutes } from '../editor/route.js'
import type { GameInfo } from '../games/loaded-game.js'
import type { Lesson } from '../grading/lessons.js'
import type { Switchboard } from '../process/switchboard.js'
import { Gallery } from '../published/gallery.js'
import { galleryRoutes } from '../published/route.js'
import type { Routes } from '../site/app.js'
import { FolderRecords } from '../store/folder-records.js'
import { attachWork } from '../students/socket.js'
import { termHandlers } from '../term/calls.js'
import { instructorSecret } from '../term/orders.js'
import { termRoutes } from '../term/route.js'
import { openTerm } from '../term/term.js'
import { flagToRaise, type StudentLimits } from './flags.js'

export interface StudentOptions {
  readonly hosting: Switchboard
  readonly games: readonly GameInfo[]
  readonly course: string | undefined
  readonly lessons: readonly Lesson[]
  readonly publishes: boolean
  readonly limits: Limits & StudentLimits
  readonly origins: readonly string[]
  readonly folder: string
  /** The console's. */
  readonly key: string
  readonly joinLink: string
  /** Given on one server of several. */
  readonly clustered: ClusterServer | undefined
  readonly onTrouble: (text: string) => void
}

export interface ServedStudents {
  /** `later` go after the instructor's own games, whose names come first. */
  readonly routes: readonly Routes[]
  readonly later: readonly Routes[]
  readonly gallery: Gallery | undefined
  /** Gives the function that hangs up. */
  attach(http: HttpServer): () => Promise<void>
  /** Stops the published games. */
  close(): Promise<void>
}

export async function serveStudents(options: StudentOptions): Promise<ServedStudents> {
  const { hosting, games, course, limits, origins, folder, key, joinLink, clustered, onTrouble } = options
  const { password } = hosting
  const records = clustered?.records ?? new FolderRecords(folder)
  const lessons = options.lessons.map(listingOf)
  const gallery = options.publishes
    ? new Gallery({ records, folder, limits, password, onTrouble, sharing: clustered?.gallery })
    : undefined
  const term = await openTerm({ records, limits, lessons, gallery, onTrouble, shared: clustered?.work })
  await term.students.keepInstructorOnly(instructorSecret(key)).catch(term.unreadable)
  hosting.published = gallery
  const isLocal = new URL(joinLink).hostname === 'localhost'
  const hasList = (): boolean => term.list.all().size > 0

  return {
    gallery,
    routes: [
      termRoutes(term, { key, password }, () => joinLink),
      editorRoutes({ hosting, workLimits: limits, lessons, games, publishes: options.publishes, hasList }),
      editorLessonRoutes(course, password),
    ],
    later: gallery === undefined ? [] : [galleryRoutes(gallery, hosting)],
    attach: (http) =>
      attachWork(http, {
        work: term,
        limits,
        password,
        origins,
        others: termHandlers(term, () => (isLocal ? undefined : joinLink)),
        onTrouble: (text, limit) => onTrouble(`${text} ${flagToRaise({ limit }) ?? ''}`.trim()),
      }),
    close: async () => gallery?.close(),
  }
}
