// The world's own picture: the first map from high above. The page shows it in a corner while that map is zoomed.
import {
  emptyScene,
  type Image,
  overlay,
  placeImageAlign,
  placeImages,
  rectangle,
  text,
  makePosn,
  withDescription,
} from 'teachpack/image'
import type { Model } from 'teachpack/model'
import { thingsOf, type View } from './player'
import type { ThingOf } from './protocol'

const WIDTH = 240
const HEIGHT = 120
const GROUND = emptyScene(WIDTH, HEIGHT, '#12161c')

/** A drag changes the view many times a second but not its things, so the picture is kept with them. */
const drawn = new WeakMap<Model, Image>()

export function drawOverview(view: View): Image {
  const picture = drawn.get(view.things) ?? overview(view)
  drawn.set(view.things, picture)
  return picture
}

function overview(view: View): Image {
  const [map] = thingsOf(view, 'area')
  if (map === undefined) return overlay(text('Waiting to start', 14, 'gray'), GROUND)
  const zoom = Math.min(WIDTH / map.width, HEIGHT / map.height)
  const pieces = thingsOf(view, 'piece')
    .filter(({ on }) => on === map.id)
    .toSorted((a, b) => b.z - a.z)
  const marks = pieces.map(({ width, height, border, look }) =>
    rectangle(Math.max(2, width * zoom), Math.max(2, height * zoom), 'solid', border ?? look.colour),
  )
  const places = pieces.map(({ x, y }) => makePosn(x * zoom, y * zoom))
  const scene = placeImages(marks, places, outline(map, zoom))
  return withDescription(`${map.name}, with ${pieces.length} pieces`, overlay(scene, GROUND))
}

/** A map's area, with a paler patch where its picture lies. */
function outline({ width, height, colour, art }: ThingOf<'area'>, zoom: number): Image {
  const area = rectangle(width * zoom, height * zoom, 'solid', colour)
  if (art === null) return area
  const patch = rectangle(art.width * zoom, art.height * zoom, 'solid', '#5d7486')
  return placeImageAlign(patch, art.x * zoom, art.y * zoom, 'left', 'top', area)
}
