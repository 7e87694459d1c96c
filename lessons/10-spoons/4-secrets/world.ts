export { default } from '../player'
