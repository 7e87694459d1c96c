// A game's page under `teachpack run`: the usual one, with the panel.
import { hearConsole } from '../../../editor/panel/hear-console.js'
import { Printing } from '../../../editor/panel/printing.js'
import { startGamePage as startPage } from '../../site/game/page/main.js'
import type { PageSettings } from '../../site/game/page/settings.js'
import { attachPanel } from './attach.js'
import { PRINTED_PATH, terminalAt } from './terminal.js'

// This module runs before the game's, so what is printed at the top of a file is heard too.
const printing = new Printing(terminalAt(PRINTED_PATH))
hearConsole(console, (line) => printing.hear(line, globalThis.__guard?.call))

export const startGamePage = (program: unknown, settings: PageSettings): void =>
  startPage(program, settings, (element, page) => attachPanel(printing, element, page))
