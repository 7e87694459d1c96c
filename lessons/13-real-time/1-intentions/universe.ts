export { default } from '../demo/universe'
