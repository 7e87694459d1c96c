// Your dealer is played by your own world, from 8.2.
export { default } from '../2-player/world'
