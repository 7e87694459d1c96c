import { makePackage } from 'teachpack'
import { chat, LONGEST, type News, type Request } from '../protocol'
import { drawChat, isTypable } from '../window'

/** The latest news, oldest first, and the line that is being typed. */
type Typist = { readonly heard: readonly News[]; readonly draft: string }

/** What a finished line asks for: '@Bob: hi' is a whisper, and 'hi' and '@Bob' are said aloud. */
function requestFor(draft: string): Request {
  const colon = draft.indexOf(': ')
  const text = draft.slice(colon + 2)
  const isWhisper = draft.startsWith('@') && colon > 1 && text.trim() !== ''
  return isWhisper ? { type: 'whisper', to: draft.slice(1, colon), text } : { type: 'say', text: draft }
}

/** Edits the draft, or sends it. */
function press(typist: Typist, key: string) {
  const { draft } = typist
  if (key === '\r' && draft.trim() !== '') return makePackage({ ...typist, draft: '' }, requestFor(draft))
  if (key === '\b') return { ...typist, draft: draft.slice(0, -1) }
  return isTypable(key) && draft.length < LONGEST ? { ...typist, draft: draft + key } : typist
}

export default chat.bigBang<Typist>(
  { heard: [], draft: '' },
  {
    toDraw: ({ heard, draft }) => drawChat(heard, draft),
    onKey: press,
    onReceive: (typist, news) => ({ ...typist, heard: [...typist.heard, news].slice(-8) }),
  },
)
