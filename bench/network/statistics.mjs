/** The least of the numbers that has `share` of them at or below it. */
export const percentile = (numbers, share) => Float64Array.from(numbers).sort()[Math.ceil(numbers.length * share) - 1]

export function median(numbers) {
  const sorted = Float64Array.from(numbers).sort()
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2
}

/** A figure to three significant digits. */
export const figure = (number) => number.toLocaleString('en', { maximumSignificantDigits: 3 })
