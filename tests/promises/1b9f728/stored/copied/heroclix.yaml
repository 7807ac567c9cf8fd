game: heroclix
use: [../heroclix/characters.yaml, ../heroclix/innocents.yaml]
innocents: [{from: Doctor}]
characters:
  - name: Pier Hauler
    points: 60
    speed: [9 charge, 8, 7]
    attack: [10 super strength, 9, 9]
    defense: [17, 16, 16]
    damage: [3, 2, 2]
    keywords: [Brute]
    pieces: [card, dial, standee, token]
    powers: [{name: Heave, slot: trait, text: Push a foe one square.}]
bystanders: [{name: Deckhand, points: 5, speed: 5, attack: 7, defense: 14, damage: 1}]
reminders: [{rule: innocents}]
