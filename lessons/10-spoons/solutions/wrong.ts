export default {
  '1-moves': {
    'tells the neighbour which card waits': ["{ type: 'card-waiting' })", "{ type: 'card-waiting', card })"],
    'passes on top of a waiting card': [' || neighbour.waiting !== null', ''],
    'hands out a spoon that is not there': ['spoonsLeft(table) === 0 || ', ''],
  },
  '2-deadlock': {
    'ends the deadlock by allowing a bluff': ["move.type === 'grab' &&", 'false &&'],
    'finds only the first deadlock': [
      '// Play to win',
      "(me, move) => move.type === 'pass' && me.waiting !== null, //",
    ],
    'throws out a harmless rule too': ['move.card) === 3', 'move.card) === 5'],
  },
  '3-race': {
    'only counts the spoons': [
      'player.won.every((round) => player.grabbed.includes(round))',
      'player.won.length <= player.grabbed.length',
    ],
    'hides the race in the answer': [
      ' && grab.round === match.round',
      '',
      "'got-it', round: match.round",
      "'got-it', round: grab.round",
    ],
    'ignores a late grab': [", [makeMail(world, { type: 'too-late' })]", ''],
  },
  '4-secrets': {
    'mends only the spread': ['passed a card`', 'passed a card: ${move.card}`'],
    'hides the hand and forgets the waiting card': ['return { name:', 'return { ...player, hand: [], name:'],
    'shows nothing at all': ['table.players.map(fromOutside)', '[]'],
  },
}
