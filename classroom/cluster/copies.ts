// Makes a game's working copy, anew for each host that starts: the last one may have written more than it sent on.
import { randomUUID } from 'node:crypto'
import { rm } from 'node:fs/promises'
import { join } from 'node:path'
import { type Holder, WorkingCopy } from '../database/working-copy.js'
import type { Cluster, Tenure } from './cluster.js'

export interface Made {
  readonly tenure: Tenure
  readonly copy: WorkingCopy
}

export class Copies {
  /** The one that is in use. */
  current: Made | undefined
  private stopWatching = (): void => {}

  constructor(
    private readonly cluster: Cluster,
    private readonly root: string,
    private readonly holder: Omit<Holder, 'server'>,
  ) {}

  /** It waits for the database. `choose` first settles which journals the server owns. */
  make(onTrouble: (trouble: string | undefined) => void, choose: (tenure: Tenure) => Promise<void>): Promise<Made> {
    const { cluster } = this
    return cluster.database.insist(async () => {
      await this.drop()
      const tenure = cluster.held()
      const { id: server, commits } = tenure
      await commits.settled()
      await choose(tenure)
      const copy = new WorkingCopy(cluster.database, commits, { ...this.holder, server }, join(this.root, randomUUID()))
      this.current = { tenure, copy }
      await copy.fetch('all')
      commits.watchers.add(onTrouble)
      this.stopWatching = () => commits.watchers.delete(onTrouble)
      return cluster.held() === tenure ? this.current : this.make(onTrouble, choose)
    })
  }

  async drop(): Promise<void> {
    const folder = this.current?.copy.folder
    this.current = undefined
    this.stopWatching()
    if (folder !== undefined) await rm(folder, { recursive: true, force: true, maxRetries: 3 })
  }
}
