# Games with Innocents. Each card works out how many to place, who places them, and where.
game: heroclix
title: City Scenarios

# These sets print the tokens and the cards that the scenarios name.
use:
  - cardgen:heroclix/innocents
  - cardgen:heroclix/characters

scenarios:
  # In a scenario a team places one Innocent per figure, and one more per figure with Leadership.
  - name: Fog on the Quay
    art: ⚓
    text: |
      Wreckers must carry **three Innocents** off their edge by round 10.
    teams:
      - name: Wreckers
        figures:
          # A bare name is a character, whose card says whether it starts with Leadership.
          - Baron Bilge
          - Madame Fog
          - character: Wharf Rat
            count: 2
      - name: Watch
        figures:
          - Captain Beacon
          - Night Heron
          - Doc Tourniquet

  - name: Vault at Noon
    art: 🏦
    text: |
      The first team to carry **four Innocents** off its own edge wins.
    teams:
      - name: Robbers
        figures:
          # A mapping is a miniature that you own.
          - name: Ringleader
            leadership: true
          - name: Thug
            count: 2
      - name: Heroes
        figures: 3

  # With no `innocents`, a scenario takes any from the sets above.
  - name: Rush Hour
    art: 🚇
    text: |
      Heroes win by carrying **five Innocents** off their edge. Villains win if they have not by round 10.
    teams:
      - name: Villains
        figures: 5
      - name: Heroes
        figures: 5

  - name: Opening Night
    art: 🎭
    text: |
      Heroes have **eight rounds** to knock out both Phantoms, or the curtain falls for good.
    # Only these take part, so only their Evasion values are placed.
    innocents:
      - Waiter
      - Heiress
      - Actor
      - Magician
      - Movie Star
    teams:
      - name: Phantoms
        figures: 2
      - name: Heroes
        figures: 3

  # In a regular game a team gives up Objects for its Innocents.
  - name: Market Day
    mode: regular
    art: 🧺
    text: |
      Play as usual. At the end, score **15 points** for each Innocent that you hold.
    teams:
      - name: North Side
        objects: 2
      - name: South Side
        objects: 2
