import { type FSWatcher, watch } from 'node:fs'

/** Files whose change can change a game. Editors' own scratch files are not among them. */
const MATTERS = /^[^.#~].*\.([cm]?[jt]s|json|css|png|jpe?g|gif|webp|mp3|wav|ogg|opus|m4a|flac|ya?ml|[ct]sv|xls[xm])$/i

/** A save is often several writes. This is how long to wait for the last, in milliseconds. */
const SETTLE = 15

/**
 * Calls `changed` after each save, and gives the function that adds folders to those watched.
 * Folders are watched, not files, because many editors save by putting a new file in the old one's place.
 */
export function watchFolders(changed: () => void): (folders: readonly string[]) => void {
  const watchers = new Map<string, FSWatcher>()
  let settling: ReturnType<typeof setTimeout> | undefined

  function noticed(_event: string, name: string | null): void {
    if (name !== null && (!MATTERS.test(name) || /\.test\.\w+$/.test(name))) return
    clearTimeout(settling)
    settling = setTimeout(changed, SETTLE)
  }

  return (folders) => {
    for (const folder of folders) {
      try {
        if (!watchers.has(folder))
          watchers.set(
            folder,
            watch(folder, noticed).on('error', () => watchers.delete(folder)),
          )
      } catch {
        // A folder that has gone cannot change the game.
      }
    }
  }
}
