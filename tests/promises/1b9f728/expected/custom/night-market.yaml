game: custom
title: Night Market
entries:
- entry: potions/bottled-dawn
  fields: {name: Bottled Dawn, id: null, copies: 2, pieces: [], art: 🌞, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Best before sunrise., show_derived: true,
    price: 4, rarity: Common, recipe: [🍯, 🌿], text: Pull the cork to **reopen one closed stall**.
      You trade there first., side_effect: null}
  derived: {}
- entry: potions/featherfoot-tonic
  fields: {name: Featherfoot Tonic, id: null, copies: 2, pieces: [], art: 🧪, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, price: 3,
    rarity: Common, recipe: [🪶, 🌿], text: 'Move up to **3 stalls**, over any crowd.', side_effect: Drop
      one ingredient.}
  derived: {}
- entry: potions/hagglers-tea
  fields: {name: Haggler's Tea, id: null, copies: 1, pieces: [], art: 🍵, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Smells of a better offer., show_derived: true,
    price: 6, rarity: Rare, recipe: [🌿, 🍯, 🍄], text: 'Until your next turn, each ingredient
      costs you **1 coin less**.', side_effect: null}
  derived: {}
- entry: potions/dragons-hiccup
  fields: {name: Dragon's Hiccup, id: null, copies: 1, pieces: [], art: 🐲, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, price: 8,
    rarity: Rare, recipe: [🌶️, 🌶️, 🪶], text: Every other shopper at your stall drops a coin
      and **runs to the next one**., side_effect: 'Roll {die}. On a {die1}, the stall burns
      down and stays closed.'}
  derived: {}
- entry: potions/tide-in-a-jar
  fields: {name: Tide in a Jar, id: null, copies: 1, pieces: [], art: 🌊, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Keep away from the moon., show_derived: true,
    price: 9, rarity: Rare, recipe: [🐚, 🐚, 🌿], text: Sweep every ingredient on the table **one
      stall to the left**., side_effect: null}
  derived: {}
- entry: potions/second-midnight
  fields: {name: Second Midnight, id: null, copies: 1, pieces: [], art: 🔮, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, price: 15,
    rarity: Fabled, recipe: [🍄, 🐚, 🪶, 🍯], text: 'When the last bell rings, **take one more turn**
      while the market sleeps.', side_effect: You start the next game with one coin less.}
  derived: {}
- entry: ingredients/glowcap
  fields: {name: Glowcap, id: null, copies: 4, pieces: [], art: 🍄, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, coins: 2,
    raw: Look at the top potion of the deck.}
  derived: {}
- entry: ingredients/moonwort
  fields: {name: Moonwort, id: null, copies: 6, pieces: [], art: 🌿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, coins: 1,
    raw: Ignore one side effect.}
  derived: {}
- entry: ingredients/owl-quill
  fields: {name: Owl Quill, id: null, copies: 4, pieces: [], art: 🪶, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, coins: 2,
    raw: Move **1** more stall.}
  derived: {}
- entry: ingredients/wild-honey
  fields: {name: Wild Honey, id: null, copies: 4, pieces: [], art: 🍯, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, coins: 3,
    raw: Trade twice this turn.}
  derived: {}
- entry: ingredients/ember-pod
  fields: {name: Ember Pod, id: null, copies: 3, pieces: [], art: 🌶️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, coins: 3,
    raw: 'Roll {die} again.'}
  derived: {}
- entry: ingredients/echo-shell
  fields: {name: Echo Shell, id: null, copies: 3, pieces: [], art: 🐚, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, coins: 4,
    raw: Copy the last potion drunk.}
  derived: {}
files:
  cards.pdf:
    pieces: 8
    words: >-
      night market bottled dawn best before sunrise pull the cork to reopen one closed stall
      you trade there first featherfoot tonic move up 3 stalls over any crowd haggler s tea
      smells of a better offer until your next turn each ingredient costs 1 coin less dragon
      hiccup every other shopper at drops and runs tide in jar keep away from moon sweep on
      table left second midnight when last bell rings take more while sleeps
  tokens.pdf:
    pieces: 24
    words: >-
      night market glowcap moonwort owl quill wild honey ember pod echo shell
