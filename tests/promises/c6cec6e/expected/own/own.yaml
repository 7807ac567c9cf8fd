game: dnd
title: Own Drawings
entries:
- entry: relics/tin-crown
  fields: {name: Tin Crown, id: null, copies: 1, art: 👑, focus: null, fit: null, flavor: It
      pinches., gold_value: 37, owner: Queen Ada, text: Rule **one** room.}
  derived: {}
- entry: relics/plain-cup
  fields: {name: Plain Cup, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    gold_value: 4, owner: null, text: null}
  derived: {}
- entry: spells/thaw
  fields: {name: Thaw, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    cost: 6, school: Frost}
  derived: {}
- entry: coins/ducat
  fields: {name: Ducat, id: null, copies: 1, art: 🪙, focus: null, fit: null, flavor: null, worth: 25}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      Tin Crown | Rule one room. | It pinches. | gold=37 owner=Queen Ada flavor=It pinches.
      width=180 height=252 | safe=True round=False scale=1 narrow=False bleed=9 pt=6pt | language=en
      low_ink=False page=1 continues=False curves=True | on_black=#ffffff mix=#000033 block=shared/blocks/paragraph.html
      | foot=False keep=False opens=False rest=False block=shared/blocks/ | flavor.html foot=False
      keep=False opens=False rest=False | Plain Cup | gold=4 owner= flavor= width=180 height=252
      | safe=True round=False scale=1 narrow=False bleed=9 | pt=6pt language=en low_ink=False
      page=1 | continues=False curves=True on_black=#ffffff | mix=#000033 | Own Drawings D&D
      Board Game | THAW | Frost | 6 | MANA | Tin Crown from Own Drawings | in D&D Board Game,
      worth 37. It | pinches. fills=False | Plain Cup from Own Drawings | in D&D Board Game,
      worth 4. | fills=False | D & DBOARDGAME | OWN DRAWINGS
  tokens.pdf:
    pieces: 1
    words: >-
      DUCAT | 25 | WORTH | Own Drawings
