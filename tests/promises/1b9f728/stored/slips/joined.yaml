game: heroclix
characters:
  - name: Dock Brawler
    points: 30
    speed: [6]
    attack: [9]
    defense: [15]
    damage: [1]
    keywords:
      - Brute
        Harbour Gang
