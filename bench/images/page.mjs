// Runs in Chromium: animates each scene as a world would, one new picture on every animation frame.
import { drawImage } from '../../dist/world/image/drawing/render.js'
import { HEIGHT, scene, SPRITES, WIDTH } from './scenes.mjs'

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(resolve))
const WARM_UP = 20

globalThis.framesPerSecond = async (name, frames) => {
  const ratio = devicePixelRatio
  const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH * ratio, height: HEIGHT * ratio })
  canvas.style.width = `${WIDTH}px`
  document.body.replaceChildren(canvas)
  const context = canvas.getContext('2d')
  let start
  for (let tick = 0; tick < WARM_UP + frames; tick++) {
    if (tick === WARM_UP) start = performance.now()
    context.clearRect(0, 0, canvas.width, canvas.height)
    drawImage(context, scene(SPRITES[name], tick), ratio)
    await nextFrame()
  }
  return (1000 * frames) / (performance.now() - start)
}
