version: 1
name: Orchard
description: Turn up fruit, and pick it before anyone else does.

maps:
  - { name: Orchard, width: 900, height: 400, colour: '#3d6b3a' }

mats:
  - { name: Basket, colour: '#8a6238' }

decks:
  - name: Fruit
    whenEmpty: reshuffle
    colour: darkgreen
    cards:
      - { name: Apple, text: Costs 1 coin., values: { points: 1 }, copies: 6, colour: '#ffd9d0' }
      - { name: Pear, text: Costs 2 coins., values: { points: 2 }, copies: 4, colour: '#eaf5c4' }
      - { name: Plum, text: Costs 3 coins., values: { points: 5 }, copies: 2, colour: '#e3d0f5' }

dice:
  - { name: Wages, sides: [0, 1, 1, 2, 2, 3] }

counters:
  - { name: Season, start: 1 }
  - { name: Score, perPlayer: true }
  - { name: Coins, perPlayer: true, start: 3 }

tokens:
  - { name: Crow, colour: black, shape: round, count: 1 }
