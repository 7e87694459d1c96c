// A game's page under `teachpack run`: the usual one, with the panel.
import { startGamePage as startPage } from '../../site/game/page/main.js'
import type { PageSettings } from '../../site/game/page/settings.js'
import { attachPanel } from './attach.js'

export const startGamePage = (program: unknown, settings: PageSettings): void =>
  startPage(program, settings, attachPanel)
