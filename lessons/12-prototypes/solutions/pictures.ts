import { above, beside, overlay, rectangle, rotate, text, triangle } from 'teachpack/image'

const box = (title: string, example: string, color: string) =>
  overlay(
    above(text(title, 16, 'black'), rectangle(1, 8, 'solid', color), text(example, 12, 'dimgray')),
    rectangle(160, 80, 'solid', color),
  )
const ARROW = beside(rectangle(20, 3, 'solid', 'gray'), rotate(270, triangle(14, 'solid', 'gray')))

export default {
  change: beside(
    box('an action', 'a player buys a plum', 'lavender'),
    ARROW,
    box('before-listeners', 'can she afford it?', 'mistyrose'),
    ARROW,
    box('stored', 'it is in her basket', 'lightyellow'),
    ARROW,
    box('after-listeners', 'her score goes up', 'honeydew'),
  ),
}
