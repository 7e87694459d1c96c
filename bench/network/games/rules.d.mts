export type Move = { from: number; n: number; card: string }
export type Table = { moves: number; last: Move; hands: string[][]; pile: string[]; scores: number[] }
export type View = Pick<Table, 'moves' | 'pile' | 'scores'> & { from: number; n: number; seat: number; hand: string[] }

export function newTable(): Table
export function play(table: Table, move: Move): Table
export function viewOf(table: Table, seat: number): View
