// A project is open on one server, the first that was asked for it, so that partners meet there. The others pass their
// students' calls on.
import { setTimeout as pause } from 'node:timers/promises'
import type { Answer, Given, Version, WorkNews } from '../../editor/project/calls.js'
import { filesFrom, sentFrom } from '../../editor/project/sent-files.js'
import type { Files, SentFiles } from '../../editor/settings.js'
import { claim } from '../database/claims.js'
import { DatabaseRecords } from '../database/database-records.js'
import type { WorkLimits } from '../students/limits.js'
import { OpenProjects, type Projects, type Visitor, type Whom } from '../students/open-projects.js'
import type { Cluster } from './cluster.js'
import type { End } from './link.js'
import { offer, type Remote, ServerLost, type Service } from './service.js'

/** Milliseconds. A server that has gone keeps its projects until its lease runs out. */
const TIME = { retry: 200, patience: 15_000 }

type Calls = Pick<Projects, 'dismiss' | 'erase' | 'copy' | 'versions' | 'version'> & {
  open(visit: string, id: string, vector: string): Promise<Answer<'open'>>
  save(visit: string, given: Given<'save'>): Promise<boolean>
  files(id: string): Promise<SentFiles>
}

type News = { [Name in keyof WorkNews]: readonly [Name, ...Parameters<WorkNews[Name]>] }[keyof WorkNews]
type Arrival = readonly [id: string, who: Pick<Visitor, 'id' | 'student' | 'name'>]

const visitOf = (...[id, who]: Arrival): string => `${who.id} ${id}`

export class SharedProjects implements Projects {
  private readonly homes: Service<Calls>
  /** The visits of this server's students. A session carries the cursor one way, and news the other. */
  private readonly visits = new Map<string, { readonly home: Remote<Calls>; readonly end: End<unknown> }>()

  constructor(
    private readonly cluster: Cluster,
    limits: WorkLimits,
  ) {
    this.homes = offerProjects(cluster, limits)
  }

  async open(id: string, visitor: Visitor, vector: string): Promise<Answer<'open'>> {
    const visit = visitOf(id, visitor)
    const { home } = this.visits.get(visit) ?? this.begin(await this.serverOf(id), id, visitor)
    return home.open(visit, id, vector)
  }

  async save(visitor: Visitor, given: Given<'save'>): Promise<boolean> {
    const visit = visitOf(given.project, visitor)
    return (await this.visits.get(visit)?.home.save(visit, given)) ?? false
  }

  show(id: string, visitor: Visitor, cursor: unknown): void {
    this.visits.get(visitOf(id, visitor))?.end.send(cursor)
  }

  async close(id: string, visitor: Visitor): Promise<void> {
    const visit = visitOf(id, visitor)
    this.visits.get(visit)?.end.close()
    this.visits.delete(visit)
  }

  readonly dismiss = async (id: string, whom: Whom): Promise<void> => (await this.homeOf(id)).dismiss(id, whom)
  readonly erase = async (id: string): Promise<void> => (await this.homeOf(id)).erase(id)
  readonly files = async (id: string): Promise<Files> => filesFrom(await (await this.homeOf(id)).files(id))
  readonly copy = async (id: string, to: string): Promise<void> => (await this.homeOf(id)).copy(id, to)
  readonly versions = async (id: string): Promise<readonly Version[]> => (await this.homeOf(id)).versions(id)
  readonly version = async (id: string, at: number): Promise<string> => (await this.homeOf(id)).version(id, at)

  /** If the session breaks, the page connects again, and sends what the project's next server lacks. */
  private begin(server: string, id: string, visitor: Visitor): { readonly home: Remote<Calls> } {
    const { student, name, news } = visitor
    const end = this.cluster.peers.at(server)?.('visit', [id, { id: visitor.id, student, name }] satisfies Arrival, {
      send: ([kind, ...told]: News) => Reflect.apply(news[kind], news, told),
      close: () => visitor.hangUp(),
    })
    if (end === undefined) throw new ServerLost()
    const visit = { home: this.homes.at(server), end }
    this.visits.set(visitOf(id, visitor), visit)
    return visit
  }

  private async homeOf(id: string): Promise<Remote<Calls>> {
    return this.homes.at(await this.serverOf(id))
  }

  private async serverOf(id: string): Promise<string> {
    const { cluster } = this
    for (const end = performance.now() + TIME.patience; performance.now() < end; await pause(TIME.retry)) {
      const server = await claim(cluster.database.patient, 'project', id, cluster.held().id)
      if (cluster.peers.at(server) !== undefined) return server
    }
    throw new ServerLost()
  }
}

/** The projects that are open on this server. They, and all their writes, belong to one lease. */
function offerProjects(cluster: Cluster, limits: WorkLimits): Service<Calls> {
  let open: OpenProjects | undefined
  function here(): OpenProjects {
    const { id } = cluster.tenure
    return (open ??= new OpenProjects(new DatabaseRecords(cluster.database, { server: () => id }), limits))
  }
  const visitors = new Map<string, Visitor>()
  cluster.watchers.lost.add(() => {
    open = undefined
    for (const visitor of visitors.values()) visitor.hangUp()
    visitors.clear()
  })

  cluster.peers.take<Arrival>('visit', ([id, who], page) => {
    const projects = here()
    const news: WorkNews = {
      changed: (...told) => page.send(['changed', ...told]),
      present: (...told) => page.send(['present', ...told]),
      gone: (...told) => page.send(['gone', ...told]),
    }
    const visitor = { ...who, news, hangUp: () => page.close() }
    visitors.set(visitOf(id, who), visitor)
    return {
      send: (cursor: unknown) => projects.show(id, visitor, cursor),
      close() {
        visitors.delete(visitOf(id, who))
        void projects.close(id, visitor)
      },
    }
  })

  function visitor(visit: string): Visitor {
    const known = visitors.get(visit)
    if (known === undefined) throw new ServerLost()
    return known
  }
  return offer<Calls>(cluster.peers, 'projects', {
    open: (visit, id, vector) => here().open(id, visitor(visit), vector),
    save: (visit, given) => here().save(visitor(visit), given),
    dismiss: (id, whom) => here().dismiss(id, whom),
    erase: (id) => here().erase(id),
    files: async (id) => sentFrom(await here().files(id)),
    copy: (id, to) => here().copy(id, to),
    versions: (id) => here().versions(id),
    version: (id, at) => here().version(id, at),
  })
}
