export default {
  '1-trick': {
    'throws away a tie': ['if (mine === theirs) return [mine]', ''],
    'puts the winnings on top': [
      '...first.slice(1), ...cardsTaken(one, two)',
      '...cardsTaken(one, two), ...first.slice(1)',
    ],
  },
  '2-player': {
    'plays as fast as the key repeats': [' || isWaiting', ''],
    'keeps the card that it played': ['deck: rest, ', ''],
    'plays on after the end': [' || player.won !== null', ''],
  },
  '3-dealer': {
    'believes any card': [' && seat.deck[0] === card', ''],
    'takes two cards in one turn': [' && seat.played === null', ''],
    'ends the game without the last turn': ["'over', [...mails, ", "'over', ["],
  },
  '4-endless': {
    'gives up after fifty turns': ['seen.has(position)', 'seen.has(position) || seen.size > 50'],
    'compares only the sizes of the decks': ['[one, two])', '[one.length, two.length])'],
    'gives the game to whoever has the highest card': [
      "return 'never'",
      "return Math.max(...one) === Math.max(...two) ? 'never' : Math.max(...one) > Math.max(...two) ? 'first' : 'second'",
    ],
  },
}
