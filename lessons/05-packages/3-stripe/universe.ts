// Without --register, this world gets a mural of its own.
export { default } from '../mural/universe'
