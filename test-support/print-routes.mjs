// Preloaded into a server, which then prints the routes of its site as it ends.
import { Hono } from 'hono'

const { prototype } = Hono
const route = Reflect.get(prototype, 'route')
let site

// Each feature's routes are put together first, and the whole site last.
prototype.route = function (...given) {
  site = route.apply(this, given)
  return site
}
process.on('exit', () => site && console.log(`Routes: ${JSON.stringify(site.routes)}`))
