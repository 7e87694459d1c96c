export type Player = { id: string; x: number; y: number; score: number }

export const TICKS_A_SECOND: number
export function newPlayer(id: string): Player
export function moved(player: Player, isWhole: boolean): Player
