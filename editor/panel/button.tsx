import type { ComponentProps, VNode } from 'preact'

/** A click leaves the keyboard where it was, so that the space bar is still the world's. */
export const Button = (props: ComponentProps<'button'>): VNode => (
  <button type="button" onMouseDown={(event) => event.preventDefault()} {...props} />
)
