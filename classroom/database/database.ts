// Connections to PostgreSQL. A server sends one statement at a time and opens no transaction, so that one which
// freezes holds no lock.
import { setTimeout as pause } from 'node:timers/promises'
import pg from 'pg'
import { codeOf } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { StoreError } from '../store/records.js'
import { labelOf } from './address.js'

export const OUT_OF_REACH = 'the database is out of reach'

/** Milliseconds: for a connection, for an answer, between two attempts, and before a reader is told of trouble. */
const TIME = { connection: 3000, answer: 5000, retry: 100, patience: 4000 }

/** An answer may take a millisecond longer for every so many bytes that were sent. */
const BYTES_A_MILLISECOND = 500

/** PostgreSQL's codes for a broken connection, and for a server that is stopping or starting. */
const IS_AWAY = /^(08|57P)/

/** Whatever answers a statement: the database, or one transaction in it. */
export interface Sql {
  query<Row = unknown>(text: string, values?: readonly unknown[]): Promise<Row[]>
}

export class Database implements Sql {
  /** Its address, as it may be shown. */
  readonly label: string
  isClosed = false
  private readonly pool: pg.Pool
  private readonly others: Database[] = []

  constructor(
    private readonly address: string,
    connections = 6,
  ) {
    this.label = labelOf(address)
    this.pool = new pg.Pool({
      connectionString: address,
      application_name: 'teachpack',
      max: connections,
      connectionTimeoutMillis: TIME.connection,
      keepAlive: true,
      types: {
        getTypeParser: (type, format) =>
          type === pg.types.builtins.INT8 ? Number : pg.types.getTypeParser(type, format),
      },
    })
    // A connection that breaks while it is idle is replaced.
    this.pool.on('error', () => {})
  }

  /** The same database by a connection of its own, for work that must not wait behind other work. */
  apart(): Database {
    const other = new Database(this.address, 1)
    this.others.push(other)
    return other
  }

  /** One attempt. If it throws a StoreError, the statement may have been carried out or not. */
  async query<Row = unknown>(text: string, values: readonly unknown[] = []): Promise<Row[]> {
    const bytes = values
      .flat()
      .reduce<number>((sum, value) => sum + (value instanceof Uint8Array ? value.length : 0), 0)
    const statement = { text, values: [...values], query_timeout: TIME.answer + bytes / BYTES_A_MILLISECOND }
    return (await this.pool.query(statement).catch(inPlainWords)).rows as Row[]
  }

  /** Tries for a few seconds, which a restart may take. It is for statements that can be repeated. */
  readonly patient: Sql = {
    query: (text, values) => {
      const end = performance.now() + TIME.patience
      return this.insist(
        () => this.query(text, values),
        (error) => error.message === OUT_OF_REACH && performance.now() < end,
      )
    },
  }

  /** Tries some work again after each StoreError, for as long as `goesOn` says, and until the database is closed. */
  async insist<T>(work: () => Promise<T>, goesOn: (error: StoreError) => boolean = () => true): Promise<T> {
    for (; ; await pause(TIME.retry)) {
      try {
        return await work()
      } catch (error) {
        if (!(error instanceof StoreError) || this.isClosed || !goesOn(error)) throw error
      }
    }
  }

  /** All or nothing, with no limit on its time. It is for setting up and for copying, never for serving. */
  async inTransaction<T>(work: (sql: Sql) => Promise<T>): Promise<T> {
    const client = (await this.pool.connect().catch(inPlainWords)).on('error', () => {})
    const sql: Sql = {
      query: async (text, values = []) => (await client.query(text, [...values]).catch(inPlainWords)).rows,
    }
    try {
      await sql.query('begin')
      const result = await work(sql)
      await sql.query('commit')
      return result
    } finally {
      client.release(true)
    }
  }

  async close(): Promise<void> {
    if (this.isClosed) return
    this.isClosed = true
    await Promise.all([this.pool.end(), ...this.others.map((other) => other.close())])
  }
}

function inPlainWords(cause: unknown): never {
  const isRefusal = cause instanceof pg.DatabaseError && !IS_AWAY.test(String(codeOf(cause)))
  throw new StoreError(isRefusal ? `the database says: ${messageOf(cause)}` : OUT_OF_REACH, { cause })
}
