import { compile } from '../../compile/node/compile.js'
import { programOf } from '../../compile/program.js'
import type { Game } from '../games/find.js'
import type { ProgramText } from './calls.js'

/** One version of a game. Each file is compiled once, so a process that starts again does not see a later edit. */
export class Recipe {
  private readonly programs = new Map<string, ProgramText>()

  constructor(readonly game: Game) {}

  /** Rejects with a ProblemError if the file does not compile. */
  async compile(file: string): Promise<ProgramText> {
    const kept = this.programs.get(file)
    if (kept !== undefined) return kept
    const { code, map, inputs } = programOf(await compile(file, { kind: 'process' }))
    const program = { code, map: map.json, inputs }
    this.programs.set(file, program)
    return program
  }

  /** The files that have gone into it. */
  inputs(): readonly string[] {
    return [...this.programs.values()].flatMap(({ inputs }) => inputs)
  }
}
