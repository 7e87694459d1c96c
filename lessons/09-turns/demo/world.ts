export { default } from '../counter'
