# A prototype that uses every kind of part. Copy this folder, and make it your own.
version: 1
name: Lantern Isles
description: >-
  A tabletop for playtesting. Sail out, chart the isles and light their beacons:
  the table has the parts, and you supply the rules.

maps:
  - name: Sea
    picture: sea.png
    width: 1240 # Wider than the picture, which leaves room at the side for cards.
    height: 640
    x: 0
    y: 0
    colour: '#5a4130'
  - name: Market
    width: 700
    height: 420
    colour: '#1f5140'

mats:
  - name: Hand
    private: true
    width: 920
    height: 200
  - name: Hold
    width: 480
    height: 200
    colour: '#4a3a2c'

decks:
  # 25 fronts on a sheet of 28 cells. The second back marks the three rare cards.
  - name: Cargo
    fronts: { picture: cargo.png, rows: 4, columns: 7, count: 25 }
    backs: { picture: backs.png, columns: 2 }
    width: 120
    drawn: drawer
    whenEmpty: reshuffle
    cards: cargo.csv
  - name: Isles
    fronts: { picture: isles.png, columns: 4 }
    width: 96
    copies: 3
    colour: '#1d6a8a'
    cards: [Atoll, Forest, Volcano, Reef]
  # No art yet: these are text cards.
  - name: Weather
    cards: weather.csv
    whenEmpty: reshuffle
    colour: '#4b5b8c'
  - name: Quests
    drawn: hidden
    colour: '#7a3550'
    cards:
      - { name: Keeper, text: Have three lanterns lit at the end., values: { fame: 4 }, colour: '#f3d9df' }
      - { name: Merchant, text: Hold one cargo of each kind., values: { fame: 5 }, colour: '#f3d9df' }
      - { name: Explorer, text: Chart a reef next to a volcano., values: { fame: 3 }, colour: '#f3d9df', copies: 2 }
      - { name: Miser, text: End with the most gold., values: { fame: 3 }, colour: '#f3d9df' }

dice:
  - name: Sail
    sides: 6
  - name: Wind
    faces: { picture: wind.png, columns: 6 }
    sides: [North, East, South, West, Calm, Storm]

rolls:
  - name: Voyage
    dice: { Sail: 2, Wind: 1 }

counters:
  - { name: Round, start: 1, min: 1 }
  - { name: Fame, perPlayer: true }
  - { name: Gold, perPlayer: true, private: true, start: 3, min: 0 }

tokens:
  - { name: Ship, picture: ship.png, size: 60, shape: round, perPlayer: true, count: 2 }
  - { name: Lantern, picture: lantern.png, size: 46, shape: round, perPlayer: true, count: 4 }
  - { name: Kraken, colour: '#6b3fa0', size: 64, shape: round, count: 1 }
  - { name: Crate, colour: '#c8924f', size: 40 }
