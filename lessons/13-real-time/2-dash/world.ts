export { default } from '../demo/world'
