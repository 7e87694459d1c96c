import { allLibraries } from '../../inside/all-libraries.js'
import { serveWorld } from './serve-world.js'

serveWorld(allLibraries)
