import type { Command } from 'commander'

export function addNewCommand(_program: Command): void {}
