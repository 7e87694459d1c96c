// Each server keeps some tables in memory. Whoever changes one tells the others, who read it again.
import { messageOf } from '../../core/text/show.js'
import { DatabaseRecords } from '../database/database-records.js'
import { OUT_OF_REACH } from '../database/database.js'
import type { Key, Records } from '../store/records.js'
import type { Cluster } from './cluster.js'
import { offer } from './service.js'

export function sharedRecords(cluster: Cluster): Records {
  let mayBeStale = false
  let isReading = false
  const hear = (key?: Key): Promise<void> =>
    records.hear(key).catch((error: unknown) => void (mayBeStale ||= messageOf(error) === OUT_OF_REACH))

  const others = offer(cluster.peers, 'records', { hear })
  const records: DatabaseRecords = new DatabaseRecords(cluster.database, {
    server: () => cluster.tenure.id,
    tell: (key) => others.askOthers((other) => other.hear(key)),
  })
  cluster.watchers.linked.add(() => (mayBeStale = true))
  cluster.watchers.beat.add(() => {
    if (!mayBeStale || isReading) return
    ;[mayBeStale, isReading] = [false, true]
    void hear().then(() => (isReading = false))
  })
  return records
}
