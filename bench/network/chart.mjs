// A run's main results as an SVG bar chart. Bars start from zero, and one that would dwarf the rest is cut off.
import { caveat } from './report.mjs'
import { medianIn, trialsOf } from './results.mjs'
import { SERVERS } from './servers.mjs'
import { figure } from './statistics.mjs'

const PANELS = [
  { workload: 'tables', name: 'cpu', title: 'Tables: server CPU per delivery', unit: 'µs' },
  { workload: 'hall', name: 'cpu', title: 'Hall: server CPU per delivery', unit: 'µs' },
  { workload: 'burst', name: 'ms', title: 'Burst: time for 90,000 deliveries', unit: 'ms' },
  { workload: 'hall', name: 'p99', title: 'Hall: p99 latency', unit: 'ms' },
]

const PANEL = { width: 460, height: 200 }
const MARGIN = 20
const LABEL_WIDTH = 96
const LONGEST_BAR = 180
const ROW = 25

const text = (x, y, words, style = '') => `<text x="${x}" y="${y}" ${style}>${words}</text>`

function panel(results, { workload, name, title, unit }) {
  const bars = Object.keys(SERVERS)
    .filter((server) => trialsOf(results, workload, server).length > 0)
    .map((server) => ({ server, value: medianIn(results, workload, server, name) }))
    .sort((one, other) => (one.value || Infinity) - (other.value || Infinity))
  const scale = Math.max(0, ...bars.map(({ server, value }) => (SERVERS[server].isSlow ? 0 : value || 0)))

  const rows = bars.flatMap(({ server, value }, at) => {
    const y = 30 + at * ROW
    const isOurs = server === 'teachpack'
    const isCut = value > scale * 1.1
    const length = Number.isNaN(value) ? 0 : Math.max(1, Math.round(Math.min(value / scale, 1.1) * LONGEST_BAR))
    const words = [length > 0 && `${figure(value)} ${unit}`, caveat(results, workload, server)].filter(Boolean)
    const weight = isOurs ? 'font-weight="bold"' : ''
    return [
      text(LABEL_WIDTH - 8, y + 13, SERVERS[server].title, `text-anchor="end" ${weight}`),
      `<rect x="${LABEL_WIDTH}" y="${y}" width="${length}" height="17" fill="${isOurs ? '#1a66d2' : '#a4adb8'}"/>`,
      isCut ? `<path d="M${LABEL_WIDTH + length - 14} ${y - 2}l-7 21" stroke="white" stroke-width="5"/>` : '',
      text(LABEL_WIDTH + length + 6, y + 13, words.join(', '), `font-size="12" ${weight}`),
    ]
  })
  return [text(0, 16, title, 'font-size="15" font-weight="bold"'), ...rows].filter(Boolean).join('\n')
}

export function chart(results) {
  const panels = PANELS.filter(({ workload }) => results.trials.some((trial) => trial.workload === workload))
  const width = PANEL.width * 2 + MARGIN * 2
  const height = PANEL.height * Math.ceil(panels.length / 2) + MARGIN * 2
  const place = (at) => `${MARGIN + (at % 2) * PANEL.width} ${MARGIN + Math.floor(at / 2) * PANEL.height}`
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" ` +
      'role="img" font-family="Helvetica, Arial, sans-serif" font-size="13" fill="#1c2430">',
    '<title>teachpack beside its peers: CPU, latency and the time for a burst</title>',
    `<rect width="${width}" height="${height}" fill="white"/>`,
    ...panels.map((each, at) => `<g transform="translate(${place(at)})">\n${panel(results, each)}\n</g>`),
    text(MARGIN, height - 14, 'Shorter is better. A broken bar runs off the scale.', 'font-size="12" fill="#566170"'),
    '</svg>\n',
  ].join('\n')
}
