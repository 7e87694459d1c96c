// Your room is used with your own world, from 7.2.
export { default } from '../2-typist/world'
