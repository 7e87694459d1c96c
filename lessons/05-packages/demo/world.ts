// Run this with two players, and press the space bar.
import { makePackage } from 'teachpack'
import { mural, type News } from '../protocol'
import { BARE_WALL, drawWall, randomDot, type Wall } from '../wall'

/** The space bar sends a random dot. The wall stays as it is, until the universe says otherwise. */
function splash(wall: Wall, key: string) {
  return key === ' ' ? makePackage(wall, randomDot()) : wall
}

/** The wall after news from the universe. */
function hear(wall: Wall, news: News): Wall {
  return news.type === 'wall' ? news.wall : wall
}

export default mural.bigBang<Wall>(BARE_WALL, {
  toDraw: (wall) => drawWall(wall, 'Press the space bar'),
  onKey: splash,
  onReceive: hear,
})
