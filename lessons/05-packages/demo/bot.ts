export { default } from '../mural/bot'
