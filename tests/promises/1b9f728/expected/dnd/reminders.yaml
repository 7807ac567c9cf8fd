game: dnd
title: Table Aids
entries:
- entry: reminders/charge
  fields: {name: Charge, id: charge, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: charge,
    text: null}
  derived: {}
- entry: reminders/charge-odds
  fields: {name: Charge Odds, id: charge-odds, copies: 1, pieces: [], art: null, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    rule: charge-odds, text: null}
  derived: {}
- entry: reminders/brace
  fields: {name: Brace!, id: null, copies: 1, pieces: [], art: 🧱, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: 'Feet apart, eyes shut.', show_derived: true,
    rule: null, text: '**House rule.** A hero may spend an action to brace until their next
      turn.


      A monster that charges a braced hero rolls the {skull} Skull die **twice** and keeps the
      worse roll.'}
  derived: {}
files:
  cards.pdf:
    pieces: 3
    words: >-
      table aids charge odds brace feet apart eyes shut house rule a hero may spend an action
      to until their next turn monster that charges braced rolls the skull die twice and keeps
      worse roll
