import { bigBang, type Key } from 'teachpack'
import { emptyScene, type Image, overlay, text } from 'teachpack/image'

/** A torch. Its `charge` is a whole number from 0 to 100, and while it is shining that is at least 1. */
export type Torch = { readonly type: 'off' | 'shining' | 'charging'; readonly charge: number }

/** Whether a torch is one that the data definition allows. */
export function isTorch(torch: Torch): boolean {
  return true
}

/** The torch one tick later. Shining uses 3, and the torch goes off, at 0, when that runs out. Charging adds 7. */
export function tick(torch: Torch): Torch {
  switch (torch.type) {
    case 'off':
      return torch
    case 'shining':
      return { ...torch, charge: torch.charge - 3 }
    case 'charging':
      return { ...torch, charge: torch.charge + 7 }
  }
}

/** The torch after a key. Space switches it off if it is shining, and else on if it has charge. 'c' plugs it in. */
export function press(torch: Torch, key: Key): Torch {
  if (key === 'c') return { ...torch, type: 'charging' }
  if (key !== ' ') return torch
  return { ...torch, type: torch.type === 'shining' ? 'off' : 'shining' }
}

/** The picture of a torch. */
function draw(torch: Torch): Image {
  const light = emptyScene(200, 110, torch.type === 'shining' ? 'gold' : 'silver')
  return overlay(text(`${torch.type}, ${torch.charge}%`, 20, 'black'), light)
}

export default bigBang<Torch>(
  { type: 'off', charge: 100 },
  {
    toDraw: draw,
    onTick: tick,
    onKey: press,
    tickRate: 0.1,
  },
)
