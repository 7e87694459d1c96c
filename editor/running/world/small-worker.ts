import { firstLibraries } from '../../inside/first-libraries.js'
import { serveWorld } from './serve-world.js'

serveWorld(firstLibraries)
