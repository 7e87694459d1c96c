import { useEffect, useMemo } from 'preact/hooks'

/** Makes something once for a component, with a signal that aborts when the component goes. */
export function useForLife<T>(make: (gone: AbortSignal) => T): T {
  const life = useMemo(() => new AbortController(), [])
  useEffect(() => () => life.abort(), [])
  return useMemo(() => make(life.signal), [])
}
