game: custom
title: Typed
entries:
- entry: charms/tally
  fields: {name: Tally, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: 1,
    text: Gain coins equal to the}
  derived: {}
- entry: charms/brand
  fields: {name: Brand, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: null,
    text: 'Mark a foe.

      cost: 2'}
  derived: {}
- entry: charms/toast
  fields: {name: Toast, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: null,
    text: Tis the season of the harpers}
  derived: {}
- entry: charms/ledger
  fields: {name: Ledger, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: null,
    text: Count the stock.}
  derived: {}
- entry: charms/edge
  fields: {name: Edge, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, cost: null,
    text: 'Add {swrod} to your next roll.'}
  derived: {}
- entry: charms/etc
  fields: {name: Etc, id: null, copies: 1, pieces: [], art: null, focus: null, zoom: null, fit: null,
    color: null, back: null, face: null, flavor: null, show_derived: true, cost: null, text: and
      so forth}
  derived: {}
files:
  cards.pdf:
    pieces: 6
    words: >-
      typed tally gain coins equal to the brand mark a foe cost 2 toast tis season of harpers
      ledger count stock edge add your next roll etc and so forth
