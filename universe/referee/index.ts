// What `import ... from 'teachpack/referee'` gives. Worlds import it too, so nothing here loads Node code.
export { referee } from './referee.js'
export type { Rules } from './rules.js'
export {
  type News,
  type Outcome,
  type Request,
  type Seat,
  type SeatView,
  tableCodecs,
  type TableView,
} from './protocol.js'
export type { Table } from './table.js'
