// The arena workload. Both servers move their players with this same function.

export const TICKS_A_SECOND = 28

const SIZE = 2000
const between = (least, most) => least + Math.random() * (most - least)

export const newPlayer = (id) => ({ id, x: Math.round(between(0, SIZE)), y: Math.round(between(0, SIZE)), score: 0 })

/** Each move has a direction and a speed of its own, so that none can be guessed from the last. */
export function moved({ id, x, y, score }, isWhole) {
  const [angle, speed] = [between(0, 2 * Math.PI), between(2, 20)]
  const place = (number) => ((isWhole ? Math.round(number) : number) + SIZE) % SIZE
  const gain = Math.random() < 0.02 ? Math.ceil(between(0, 50)) : 0
  return { id, x: place(x + speed * Math.cos(angle)), y: place(y + speed * Math.sin(angle)), score: score + gain }
}
