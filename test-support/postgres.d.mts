export const POSTGRES_FOLDERS: readonly string[]
export const PASSWORD: string

export function startPostgres(
  program: string,
  settings?: readonly string[],
): Promise<{
  readonly port: number
  pid(): number
  start(): Promise<void>
  stop(signal?: NodeJS.Signals): Promise<void>
  query(address: string, text: string, values?: readonly unknown[]): Promise<Record<string, unknown>[]>
  newDatabase(): Promise<string>
  close(): Promise<void>
}>
