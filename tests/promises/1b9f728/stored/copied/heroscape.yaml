game: heroscape
characters:
  - {name: Reed Stalker, life: 3, move: 6, range: 1, attack: 3, defense: 2, points: 50, size: medium, height: 5, pieces: [card, army-card], powers: [Wade - Water does not stop it.]}
objects: [{name: Salt Barge, size: large, life: 3, defense: 2, pieces: [card, footprint]}]
