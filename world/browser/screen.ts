// A world's canvas: as large as fits, and with a pixel for each of the display's own.
import { onAssetLoaded } from '#image-platform'
import { make, oncePerFrame } from './dom.js'
import { inPixels, LARGEST_ZOOM, sameSize, sceneFor, type Size, zoomToFit } from './fit.js'
import type { Outline } from './outline.js'
import { addStyle } from './style.js'

/** A picture, as a screen knows it: its size, and how to paint it with `ratio` pixels for each of its units. */
export interface Painting extends Size {
  paint(context: CanvasRenderingContext2D, ratio: number): void
}

export interface Screen {
  /** Holds everything of this world's: the view, the pad and the notices. */
  readonly stage: HTMLElement
  /** The room for the canvas, which stands in its middle. */
  readonly view: HTMLElement
  readonly canvas: HTMLCanvasElement
  /** The size of the scene, in its own units. */
  readonly size: () => Size
  room(): Size
  /** Paints a picture now. */
  show(painting: Painting): void
  /** Keeps to the size that the scene had before a reload. */
  keepSize(size: Size): void
}

export interface ScreenEvents {
  resized(room: Size): void
  /** Painting threw. */
  failed(error: unknown): void
}

export function makeScreen(element: HTMLElement, clauses: Outline, events: ScreenEvents, signal: AbortSignal): Screen {
  const hasInput = Boolean(clauses.onKey ?? clauses.onRelease ?? clauses.onPad ?? clauses.onMouse)
  const canvas = make('canvas', { role: 'img', width: 0, height: 0, ...(hasInput && { tabIndex: 0 }) })
  // Inside an 'application', a screen reader lets keys through to the page.
  const view = make('div', {
    className: 'teachpack-view',
    ...(hasInput && { role: 'application', ariaLabel: 'World' }),
  })
  const stage = make('div', { className: 'teachpack-stage' }, view)
  view.append(canvas)
  addStyle()
  element.append(stage)

  /** A world that hears of the room it has chooses its size anew with each picture. */
  const isElastic = clauses.onResize !== undefined
  // The size given to the view counts only in an element that has none of its own.
  if (isElastic) view.style.height = '80vh'
  let scene: Size | undefined
  let picture: Painting | undefined
  let room = measure(view)

  function paint(): void {
    const context = canvas.getContext('2d')
    if (picture === undefined || scene === undefined || context === null) return
    const isFull = clauses.displayMode === 'fullscreen' || document.fullscreenElement !== null
    const ratio = devicePixelRatio * zoomToFit(scene, room, isFull ? Infinity : LARGEST_ZOOM)
    place(canvas, inPixels(scene, ratio), room)
    context.fillStyle = 'white'
    context.fillRect(0, 0, canvas.width, canvas.height)
    try {
      picture.paint(context, ratio)
    } catch (error) {
      picture = undefined
      events.failed(error)
    }
  }

  function setScene(size: Size): void {
    scene = size
    if (isElastic) return
    view.style.width = `${size.width}px`
    view.style.height = `${size.height * Math.min(1, stage.clientWidth / size.width)}px`
    room = measure(view)
  }

  /** The room, the display or a font has changed, and the same picture must be painted anew. */
  const repaint = oncePerFrame(() => {
    const before = room
    if (scene !== undefined) setScene(scene)
    room = measure(view)
    paint()
    if (!sameSize(before, room)) events.resized(room)
  })
  const observer = new ResizeObserver(() => sameSize(room, measure(view)) || repaint())
  observer.observe(view)
  const stopHearingOfAssets = onAssetLoaded(repaint)
  whenDensityChanges(repaint, signal)
  document.addEventListener('fullscreenchange', repaint, { signal })
  signal.addEventListener('abort', () => {
    observer.disconnect()
    stopHearingOfAssets()
    stage.remove()
  })

  return {
    stage,
    view,
    canvas,
    size: () => scene ?? room,
    room: () => (room = measure(view)),
    keepSize: setScene,
    show(painting) {
      picture = painting
      const size = sceneFor(clauses, painting, scene)
      if (size !== scene) setScene(size)
      paint()
    },
  }
}

const measure = (view: HTMLElement): Size => inPixels({ width: view.clientWidth, height: view.clientHeight })

/** Gives the canvas its pixels, and centres it in `room` so that they fall exactly on the display's. */
function place(canvas: HTMLCanvasElement, pixels: Size, room: Size): void {
  if (!sameSize(canvas, pixels)) Object.assign(canvas, pixels)
  const css = (count: number): string => `${count / devicePixelRatio}px`
  const margin = (side: keyof Size): string => css(Math.floor((room[side] * devicePixelRatio - pixels[side]) / 2))
  Object.assign(canvas.style, {
    width: css(pixels.width),
    height: css(pixels.height),
    left: margin('width'),
    top: margin('height'),
  })
}

/** The density changes when the page is zoomed, or its window moves to another display. */
function whenDensityChanges(act: () => void, signal: AbortSignal): void {
  const changed = (): void => {
    act()
    whenDensityChanges(act, signal)
  }
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, { once: true, signal })
}
