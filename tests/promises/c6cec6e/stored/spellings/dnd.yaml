# Each field under each of its other names.
game: dnd
characters:
  - {name: Character 1, copies: 0, type: monster, lvl: 2, hp: 3, ac: 4, movement: 5, sp: 6,
     dice: [red], charge: true, equipment: [Item 1], abilities: [{title: Knack, description: Works.}],
     description: Go., clase: Ogre}
  - {name: Character 2, copies: 0, side: monster, nivel: 2, life: 3, armour: 4, mve: 5, sp: 6,
     attack dice: [red], can charge: true, gear: [Item 1], special: [{title: Knack, effect: Works.}],
     description: Go., clase: Ogre}
  - {name: Character 3, copies: 0, type: monster, lvl: 2, health: 3, ca: 4, mov: 5, sp: 6,
     atk: [red], carga: true, inventory: [Item 1], abilities: [{title: Knack, description: Works.}],
     description: Go., clase: Ogre}
  - {name: Character 4, copies: 0, side: monster, nivel: 2, pg: 3, clase de armadura: 4, speed: 5,
     sp: 6, ataque: [red], charge: true, objetos: [Item 1], special: [{title: Knack, effect: Works.}],
     description: Go., clase: Ogre}
  - {name: Character 5, copies: 0, type: monster, lvl: 2, puntos de golpe: 3, ac: 4, movimiento: 5,
     sp: 6, dice: [red], can charge: true, equipment: [Item 1], abilities: [{title: Knack,
         description: Works.}], description: Go., clase: Ogre}
items:
  - {name: Item 1, copies: 0, kind: potion, description: Go., dice: [red], rerolls: 1, head start: 2,
     outdoors: true}
  - {name: Item 2, copies: 0, tipo: potion, effect: Go., attack dice: [red], reroll: 1, head start: 2,
     outdoor: true}
  - {name: Item 3, copies: 0, kind: potion, texto: Go., atk: [red], rerolls: 1, head start: 2,
     outdoors: true}
  - {name: Item 4, copies: 0, tipo: potion, description: Go., ataque: [red], reroll: 1, head start: 2,
     outdoor: true}
dice: {amarillo: [1], naranja: [2], rojo: [3], azul: [4], calaveras: [0], especial: [star]}
look: {band: navy, trim: gold, card size: mini, font: {title: Barlow Condensed, body: Barlow Condensed}}
