game: heroclix
title: Table Aids
entries:
- entry: reminders/innocents
  fields: {name: Innocents, id: innocents, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: innocents,
    text: null}
  derived: {}
- entry: reminders/carry
  fields: {name: Carry, id: carry, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: carry,
    text: null}
  derived: {}
- entry: reminders/inherent-abilities
  fields: {name: Inherent Abilities, id: inherent-abilities, copies: 1, pieces: [], art: null,
    focus: null, zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: inherent-abilities, text: null}
  derived: {}
- entry: reminders/the-getaway
  fields: {name: The Getaway, id: null, copies: 1, pieces: [], art: 🚓, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Leave the engine running., show_derived: true,
    rule: null, text: '**House rule.** A figure that starts its turn on the map’s edge with
      a {treasure} Treasure may stash it as a free action.


      Remove the token and **score its points**. A Treasure that is destroyed scores for nobody.'}
  derived: {}
files:
  cards.pdf:
    pieces: 4
    words: >-
      table aids innocents carry inherent abilities the getaway leave engine running house rule
      a figure that starts its turn on map s edge with treasure may stash it as free action
      remove token and score points is destroyed scores for nobody
