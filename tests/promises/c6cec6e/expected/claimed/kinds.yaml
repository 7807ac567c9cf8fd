game: heroclix
title: Kinds
entries:
- entry: symbols/rune
  fields: {name: Rune, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: 'Carve a {gem} here.'}
  derived: {}
- entry: defaults/forfeit
  fields: {name: Forfeit, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Lose the wager.}
  derived: {}
- entry: extend/ladder
  fields: {name: Ladder, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: Reach one floor higher.}
  derived: {}
- entry: era/bronze-age
  fields: {name: Bronze Age, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: No iron yet.}
  derived: {}
- entry: bystanders/gawker
  fields: {name: Gawker, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    speed: 3}
  derived: {}
files:
  cards.pdf:
    pieces: 4
    words: >-
      kinds rune carve a here forfeit lose the wager ladder reach one floor higher bronze age
      no iron yet
  tokens.pdf:
    pieces: 1
    words: >-
      gawker
