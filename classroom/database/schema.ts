// The tables, all in the schema `teachpack`. See docs/formats.md. A migration that has been released is never edited.
import { PlainError } from '../../core/text/plain-error.js'
import { messageOf } from '../../core/text/show.js'
import { StoreError } from '../store/records.js'
import { Database, OUT_OF_REACH, type Sql } from './database.js'

const FIRST = `
-- A server's row is its lease. Once the row is deleted, all that it owned is free and it can write nothing.
create table teachpack.servers (
  id uuid primary key,
  slot integer not null unique,
  address text not null,
  games jsonb not null,
  seen timestamptz not null default now(),
  commits bigint not null default 0
);

create table teachpack.claims (
  topic text,
  key text,
  owner uuid not null references teachpack.servers on delete cascade,
  used timestamptz not null default now(),
  uses integer not null default 0,
  primary key (topic, key)
);
create index on teachpack.claims (owner);

create table teachpack.journals (
  id uuid primary key,
  published text not null,
  folder text not null default 'rooms',
  name text not null,
  game text not null,
  code text not null,
  room bytea,
  edition text,
  ended timestamptz not null default 'infinity',
  owner uuid references teachpack.servers on delete set null,
  is_loaded boolean not null default true
);
create index on teachpack.journals (code);
create index on teachpack.journals (published) where published <> '';
create index on teachpack.journals (room) where folder = 'rooms';
create index on teachpack.journals (owner, is_loaded) where owner is not null;
create index on teachpack.journals (published, game, ended) where owner is null;

create table teachpack.pieces (
  journal uuid references teachpack.journals on delete cascade,
  part text,
  start bigint,
  bytes bytea not null,
  primary key (journal, part, start)
);

create table teachpack.members (
  token text primary key,
  secret text,
  game text not null,
  code text not null
);
create index on teachpack.members (secret);
create index on teachpack.members (code);

create table teachpack.records (
  kind text,
  id text,
  revision uuid not null,
  count integer not null,
  bytes bigint not null,
  primary key (kind, id)
);

create table teachpack.entries (
  kind text,
  id text,
  number integer,
  json bytea not null,
  primary key (kind, id, number),
  foreign key (kind, id) references teachpack.records on delete cascade
);

-- The writes to records of the last minutes, so that one whose answer was lost is not made again.
create table teachpack.writes (
  id uuid primary key,
  made timestamptz not null default now()
);

create table teachpack.keys (
  name text primary key,
  value text not null
);

-- Stores a server's next batch of changes to journals, once. False means that the server has lost its lease.
create function teachpack.store_batch(
  server uuid, number bigint, ids uuid[], parts text[], starts bigint[], offsets integer[], lengths integer[],
  blob bytea, others jsonb
) returns boolean language plpgsql as $$
begin
  update teachpack.servers set commits = number where id = server and commits = number - 1;
  if not found then
    return exists (select from teachpack.servers where id = server and commits = number);
  end if;

  if others ? 'made' then
    insert into teachpack.journals (id, published, name, game, code, room, edition, owner)
    select m.id, m.published, m.name, m.game, m.code, decode(m.room, 'hex'), m.edition, server
    from jsonb_to_recordset(others -> 'made')
      as m (id uuid, published text, name text, game text, code text, room text, edition text);
  end if;
  if others ? 'cut' then
    delete from teachpack.pieces p using jsonb_to_recordset(others -> 'cut') as c (id uuid, part text, length bigint)
    where p.journal = c.id and p.part = c.part and p.start >= c.length;
    update teachpack.pieces p set bytes = substring(p.bytes for (c.length - p.start)::integer)
    from jsonb_to_recordset(others -> 'cut') as c (id uuid, part text, length bigint)
    where c.length > 0 and p.journal = c.id and p.part = c.part and p.start + length(p.bytes) > c.length;
  end if;

  -- The journals of a published game may have been deleted by another server.
  insert into teachpack.pieces
  select p.id, p.part, p.start, substring(blob from p.at + 1 for p.length)
  from unnest(ids, parts, starts, offsets, lengths) as p (id, part, start, at, length)
  where (select true from teachpack.journals j where j.id = p.id and j.owner = server for key share);
  if others is null then
    return true;
  end if;

  insert into teachpack.members
  select distinct on (token) * from jsonb_to_recordset(others -> 'joined') as m (token text, secret text, game text, code text)
  on conflict (token) do update set secret = excluded.secret, game = excluded.game, code = excluded.code;
  update teachpack.journals j set edition = e.edition
  from jsonb_to_recordset(others -> 'edited') as e (id uuid, edition text) where j.id = e.id and j.owner = server;
  if others ? 'moved' then
    update teachpack.journals j set folder = m.folder, ended = now()
    from jsonb_to_recordset(others -> 'moved') as m (id uuid, folder text) where j.id = m.id and j.owner = server;
    delete from teachpack.pieces p using jsonb_to_recordset(others -> 'moved') as m (id uuid)
    where p.journal = m.id and p.part = any ('{checkpoint,snapshot,bots}');
    delete from teachpack.members r using jsonb_to_recordset(others -> 'moved') as m (game text, code text)
    where r.code = m.code and r.game = m.game
      and not exists (select from teachpack.journals j where j.code = m.code and j.game = m.game and j.folder = 'rooms');
  end if;
  delete from teachpack.journals j using jsonb_to_recordset(others -> 'discarded') as d (id uuid)
  where j.id = d.id and j.owner = server;
  return true;
end $$;

-- Adds entries to a record, or replaces it if it is still at the revision that was read. A write is made once.
create function teachpack.store_record(
  server uuid, write uuid, of_kind text, of_id text, is_append boolean, was uuid, texts bytea[]
) returns text language plpgsql as $$
declare
  known teachpack.records;
  size bigint := (select coalesce(sum(length(each)), 0) from unnest(texts) as each);
begin
  perform pg_advisory_xact_lock(hashtext(of_kind), hashtext(of_id));
  if exists (select from teachpack.writes where id = write) then
    return 'stored';
  end if;
  perform from teachpack.servers where id = server for key share;
  if not found then
    return 'fenced';
  end if;
  select * into known from teachpack.records where kind = of_kind and id = of_id;
  if not is_append and known.revision is distinct from was then
    return 'changed';
  end if;

  insert into teachpack.writes values (write);
  if not is_append then
    delete from teachpack.records where kind = of_kind and id = of_id;
    known := null;
  end if;
  if cardinality(texts) > 0 then
    insert into teachpack.records as r values (of_kind, of_id, write, cardinality(texts), size)
    on conflict (kind, id) do update set revision = write, count = r.count + excluded.count, bytes = r.bytes + size;
    insert into teachpack.entries
    select of_kind, of_id, coalesce(known.count, 0) + place, each from unnest(texts) with ordinality as e (each, place);
  end if;
  return 'stored';
end $$;
`

const MIGRATIONS = [FIRST]

export const TABLES_VERSION = MIGRATIONS.length

/** Connects, and makes or migrates the tables. Rejects with a PlainError that says why not. */
export async function openDatabase(address: string): Promise<Database> {
  const database = new Database(address)
  try {
    await database.inTransaction(migrate)
    return database
  } catch (error) {
    await database.close()
    if (!(error instanceof StoreError)) throw error
    throw new PlainError(`${database.label} cannot be used: ${reasonOf(error)}.`)
  }
}

/** What went wrong, with its cause, as half a sentence. */
export const reasonOf = (error: StoreError): string =>
  error.message === OUT_OF_REACH ? `${OUT_OF_REACH} (${causeOf(error)})` : error.message

/** A name with several addresses fails once for each. */
const causeOf = ({ cause }: Error): string => messageOf(cause instanceof AggregateError ? cause.errors[0] : cause)

/** Servers that start together take turns. */
export async function migrate(sql: Sql): Promise<void> {
  await sql.query("set local idle_in_transaction_session_timeout = '20s'")
  await sql.query("select pg_advisory_xact_lock(hashtext('teachpack'))")
  // Making a schema needs a right that using one does not.
  if ((await sql.query("select from pg_namespace where nspname = 'teachpack'")).length === 0)
    await sql.query('create schema teachpack')
  await sql.query('create table if not exists teachpack.migrations (version integer primary key)')
  const done = (await sql.query('select from teachpack.migrations')).length
  if (done > MIGRATIONS.length)
    throw new StoreError(
      `its tables have version ${done}, from a later teachpack, and this one knows ${MIGRATIONS.length}`,
    )
  for (const [at, migration] of MIGRATIONS.entries())
    if (at >= done) await sql.query(`${migration}; insert into teachpack.migrations values (${at + 1})`)
}
