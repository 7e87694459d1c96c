export default {
  '1-straighten': {
    'turns tokens too': ["kind: 'card', on: place", 'on: place'],
    'turns cards everywhere': [', on: place', ''],
    'keeps only the last step': ['next.set', 'edit.set'],
  },
  '2-purse': {
    'refuses an empty purse': ['coins < 0', 'coins <= 0'],
    'forgives a debt': ["edit.refuse('You cannot afford that.')", '0'],
    'ignores a gain that is too large': ['Math.min(coins, MOST_COINS)', 'coins > MOST_COINS ? change.from : coins'],
  },
  '3-tally': {
    'forgets the basket that the card left': ['basket === change.from || ', ''],
    'counts cards, not points': ['sum + pointsOf(edit, card)', 'sum + 1'],
  },
  '4-orchard': {
    'guards every counter': [", name: 'Coins'", ''],
    "guards only Ada's coins": ["{ kind: 'counter', name: 'Coins' }", "'counter:Coins:Ada'"],
    'ripens when any counter changes': ["on: 'counter:Season'", "on: { kind: 'counter' }"],
  },
}
