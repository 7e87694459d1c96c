export default {
  '1-poll': {
    'allows half a vote': ['Number.isInteger(n) && ', ''],
    'takes any string for a tag': ["t.literal('vote')", 't.string'],
    'wants three options': ['length >= 2', 'length > 2'],
  },
  '2-typist': {
    "types 'shift' into the line": ['isTypable(key) && ', "key !== '\\r' && "],
    'sends a line of spaces': ["draft.trim() !== ''", "draft !== ''"],
    'cuts a whisper at its second colon': ['draft.slice(colon + 2)', "draft.split(': ')[1] ?? ''"],
  },
  '3-room': {
    'whispers to everyone': ['tell(listeners,', 'tell(room.worlds,'],
    'keeps the first three lines': ['.slice(-3)', '.slice(0, 3)'],
    'remembers a world that has left': ['{ ...room, worlds }', 'room'],
  },
}
