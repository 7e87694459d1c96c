// The world's own picture: the first map from high above. The page shows it in a corner while that map is zoomed.
import {
  emptyScene,
  type Image,
  overlay,
  placeImages,
  rectangle,
  text,
  makePosn,
  withDescription,
} from 'teachpack/image'
import type { Model } from 'teachpack/model'
import { thingsOf, type View } from './player'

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
  const scene = placeImages(marks, places, rectangle(map.width * zoom, map.height * zoom, 'solid', map.colour))
  return withDescription(`${map.name}, with ${pieces.length} pieces`, overlay(scene, GROUND))
}
