game: custom
title: Hedge Lore
entries:
- entry: charms/kindle
  fields: {name: Kindle, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    cost: 2, hit_points: 2.5, school: Fire, rank: Novice, maker: Granny Wick, text: Deal **two**
      damage., side_effect: Singed eyebrows., instant: true, secret: Unprinted, herbs: [Sage,
      Rue], steps: [Strike the flint., Blow *gently*.], rolls: [4, -1], doses: [0.5, 1.25],
    omens: [true, false], moons: [Full]}
  derived: {}
- entry: charms/chill
  fields: {name: Chill, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    cost: 2, hit_points: 2.5, school: Frost, rank: Novice, maker: Granny Wick, text: Deal **two**
      damage., side_effect: Singed eyebrows., instant: true, secret: Unprinted, herbs: [Sage,
      Rue], steps: [], rolls: [4, -1], doses: [0.5, 1.25], omens: [true, false], moons: [Full]}
- entry: sparks/spark
  fields: {name: Spark, id: null, copies: 12, art: ⚡, focus: null, fit: null, flavor: null,
    mana: 7}
  derived: {}
- entry: tales/long-walk
  fields: {name: Long Walk, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: 'Alder and birch stood by the gate, with cedar and dogwood behind them.


      Elm leaned over the ford, while fir and gorse climbed toward the ridge.


      Hazel hid the path, ivy took the wall, and juniper kept the hilltop.


      Larch dropped needles on maple, and nettles crowded round the oak.


      Poplar shivered, quince ripened, and rowan reddened before the frost.


      Spruce sheltered thorn, willow drank the stream, and yew outlived everyone.


      Badger dug below, crow argued above, and dormouse slept through both.


      Ferret stole eggs, goose raised alarms, and hare never stopped running.


      Kestrel hovered, lapwing tumbled, and mole noticed nothing whatever.


      Newt waited, otter fished, and pheasant strutted until evening fell.'}
  derived: {}
- entry: potions/bottled-noon
  fields: {name: Bottled Noon, id: null, copies: 1, art: 🌞, focus: null, fit: null, flavor: Best
      before sunrise., price: 7, rarity: Common, recipe: [🍯, 🌿], text: Pull the cork to **reopen
      one closed stall**. You trade there first., side_effect: null}
  derived: {}
- entry: reminders/turn-order
  fields: {name: Turn Order, id: null, copies: 1, art: null, focus: null, fit: null, flavor: null,
    text: The youngest witch begins.}
  derived: {}
files:
  cards.pdf:
    pieces: 4
    words: >-
      hedge lore kindle deal two damage long walk alder and birch stood by the gate with cedar
      dogwood behind them elm leaned over ford while fir gorse climbed toward ridge hazel hid
      path ivy took wall juniper kept hilltop larch dropped needles on maple nettles crowded
      round oak poplar shivered quince ripened rowan reddened before frost spruce sheltered
      thorn willow drank stream yew outlived everyone badger dug below crow argued above dormouse
      slept through both ferret stole eggs goose raised alarms hare never stopped running kestrel
      hovered lapwing tumbled mole noticed nothing whatever newt waited otter fished pheasant
      strutted until evening fell bottled noon best sunrise pull cork to reopen one closed stall
      you trade there first turn order youngest witch begins
  tokens.pdf:
    pieces: 12
    words: >-
      spark
