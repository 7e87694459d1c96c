// One open map or mat: a window on it that can be panned and zoomed. Pieces are laid in its `sheet`.
import { toggle } from '../player'
import type { Place, ThingOf } from '../protocol'
import { button, type Controls, make, type Point } from './dom'
import { pictureCss, titleOf } from './faces'

export type Pane = {
  readonly element: HTMLElement
  readonly sheet: HTMLElement
  zoom(): number
  /** Moves the picture by `shift` on the screen, and then scales it by `factor` about the point `at`. */
  steer(shift: Point, factor: number, at: Point): void
  /** The place that is under a point of the screen, if this pane is. */
  placeAt(point: Point): Place | undefined
  close(): void
}

const MARGIN = 8
const STILL = { x: 0, y: 0 }

export function makePane(area: ThingOf<'area'>, controls: Controls): Pane {
  const sheet = make('div', 'sheet')
  // Panning moves a layer that is painted already. Zooming scales the sheet inside it, which is painted sharp again.
  const slide = make('div', 'slide', sheet)
  const window = Object.assign(make('div', 'window', slide), {
    tabIndex: 0,
    role: 'group',
    ariaLabel: `Surface of ${titleOf(area)}`,
  })
  window.dataset['id'] = window.dataset['area'] = area.id
  Object.assign(sheet.style, { width: `${area.width}px`, height: `${area.height}px`, backgroundColor: area.colour })
  if (area.art !== null) {
    const { picture, x, y, width, height } = area.art
    sheet.style.background = `${area.colour} ${pictureCss(picture)} ${x}px ${y}px / ${width}px ${height}px no-repeat`
  }

  /** Where the sheet's corner is in the window, and its scale. Until the player steers, the sheet is kept fitted. */
  let camera = { x: 0, y: 0, zoom: 1 }
  const fittingZoom = (): number =>
    Math.max(
      0.01,
      Math.min((window.clientWidth - 2 * MARGIN) / area.width, (window.clientHeight - 2 * MARGIN) / area.height),
    )

  function aim(x: number, y: number, zoom: number): void {
    // Some of the sheet always stays in sight.
    const keep = (at: number, length: number, room: number): number =>
      Math.min(Math.max(at, 40 - length * zoom), room - 40)
    camera = { x: keep(x, area.width, window.clientWidth), y: keep(y, area.height, window.clientHeight), zoom }
    slide.style.transform = `translate(${Math.round(camera.x)}px, ${Math.round(camera.y)}px)`
    slide.style.width = `${area.width * zoom}px`
    slide.style.height = `${area.height * zoom}px`
    sheet.style.transform = `scale(${zoom})`
  }

  function fit(): void {
    element.classList.remove('steered')
    const zoom = fittingZoom()
    aim((window.clientWidth - area.width * zoom) / 2, (window.clientHeight - area.height * zoom) / 2, zoom)
  }

  function steer(shift: Point, factor: number, at: Point): void {
    element.classList.add('steered')
    const { left, top } = window.getBoundingClientRect()
    const zoom = Math.min(Math.max(camera.zoom * factor, fittingZoom() / 2), Math.max(4, fittingZoom()))
    const about = (corner: number, centre: number): number => centre + ((corner - centre) * zoom) / camera.zoom
    aim(about(camera.x + shift.x, at.x - left), about(camera.y + shift.y, at.y - top), zoom)
  }

  function zoomBy(factor: number): void {
    const { left, top, width, height } = window.getBoundingClientRect()
    steer(STILL, factor, { x: left + width / 2, y: top + height / 2 })
  }

  function placeAt({ x, y }: Point): Place | undefined {
    const { left, top, right, bottom } = window.getBoundingClientRect()
    if (x < left || x >= right || y < top || y >= bottom) return undefined
    return {
      on: area.id,
      x: Math.round((x - left - camera.x) / camera.zoom),
      y: Math.round((y - top - camera.y) / camera.zoom),
    }
  }

  function wheel(event: WheelEvent): void {
    event.preventDefault()
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30)
    steer(STILL, Math.exp(-pixels / (event.ctrlKey ? 100 : 500)), { x: event.clientX, y: event.clientY })
  }
  window.addEventListener('wheel', wheel, { passive: false })
  const resizing = new ResizeObserver(() => element.classList.contains('steered') || fit())
  resizing.observe(window)

  const tool = (label: string, name: string, work: () => void): HTMLElement =>
    Object.assign(button('', label, work, name), { ariaLabel: `${name} ${titleOf(area)}` })
  const header = make(
    'header',
    '',
    make('h2', '', titleOf(area), area.private && make('small', '', 'only you see this')),
    tool('−', 'Zoom out of', () => zoomBy(1 / 1.4)),
    tool('Fit', 'Show all of', fit),
    tool('+', 'Zoom in on', () => zoomBy(1.4)),
    tool('×', 'Close', () => controls.update((view) => toggle(view, area))),
  )
  const element = Object.assign(make('section', 'pane', header, window), { ariaLabel: titleOf(area) })
  return {
    element,
    sheet,
    steer,
    placeAt,
    zoom: () => camera.zoom,
    close() {
      resizing.disconnect()
      element.remove()
    },
  }
}
