// The picture of a chat, and which keys can be typed into it.
import { type Image, overlayAlign, placeImageAlign, rectangle, text } from 'teachpack/image'
import type { News } from './protocol'

const WIDTH = 480
const SCENE = overlayAlign(
  'left',
  'bottom',
  rectangle(WIDTH, 40, 'solid', 'white'),
  rectangle(WIDTH, 260, 'solid', '#263044'),
)

function drawNews(news: News): Image {
  switch (news.type) {
    case 'said':
      return text(`${news.from}: ${news.text}`, 16, 'white')
    case 'whispered':
      return text(`${news.from} whispers: ${news.text}`, 16, 'violet')
    case 'joined':
    case 'left':
      return text(`${news.name} has ${news.type}`, 16, 'lightgreen')
    case 'unheard':
      return text(`Your whisper did not reach ${news.name}`, 16, 'orange')
  }
}

/** The last eight pieces of news, of a list that has the oldest first. Under them is the line that is being typed. */
export function drawChat(heard: readonly News[], draft: string): Image {
  const put = (line: Image, y: number, scene: Image): Image => placeImageAlign(line, 12, y, 'left', 'center', scene)
  const scene = heard.slice(-8).reduce((behind, news, at) => put(drawNews(news), 20 + 26 * at, behind), SCENE)
  return put(text(`${draft}|`, 16, 'black'), 240, scene)
}

/** Whether a key stands for a character, as 'a', '?' and ' ' do, and 'left', Enter and Backspace do not. */
export function isTypable(key: string): boolean {
  return key.length === 1 && key >= ' ' && key !== '\u007F'
}
