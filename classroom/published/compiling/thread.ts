// The compiler's own thread.
import { parentPort, workerData } from 'node:worker_threads'
import type { LibraryNames } from '../../../compile/missing-names.js'
import { compileGame, type Job } from './compile-game.js'

parentPort?.on('message', (job: Job) => parentPort?.postMessage(compileGame(job, workerData as LibraryNames)))
parentPort?.postMessage('ready')
