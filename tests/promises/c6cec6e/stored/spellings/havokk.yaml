# Each field under each of its other names.
game: havokk
items:
  - {name: Item 1, copies: 0, sz: small, length: 2, encumbrance: Encumbrance 1, wt: 5%, equip: head,
     two handed: true, description: Go., abilities: [{title: Knack, description: Works.}]}
  - {name: Item 2, copies: 0, tamaño: small, side: 2, encumbrance: Encumbrance 1, mass: 5%,
     worn: head, 2h: true, effect: Go., abilities: [{title: Knack, effect: Works.}]}
  - {name: Item 3, copies: 0, sz: small, length: 2, encumbrance: Encumbrance 1, peso: 5%, equip: head,
     two handed: true, description: Go., abilities: [{title: Knack, description: Works.}]}
  - {name: Item 4, copies: 0, tamaño: small, side: 2, encumbrance: Encumbrance 1, load: 5%,
     worn: head, 2h: true, effect: Go., abilities: [{title: Knack, effect: Works.}]}
  - {name: Cap, copies: 0, size: tiny}
characters:
  - {name: Character 1, copies: 0, sz: small, length: 2, encumbrance: Encumbrance 1, hit points: 3,
     mv: 4, wt: 50 kg, class: Cook, flying: true, swimmer: true, equipment: [{name: Cap,
         qty: 1}], carried: [{name: Cap, qty: 2}], description: Go., traits: [{title: Knack,
         description: Works.}]}
  - {name: Character 2, copies: 0, tamaño: small, side: 2, encumbrance: Encumbrance 1, health: 3,
     mve: 4, mass: 50 kg, class: Cook, flyer: true, swimmer: true, wears: [{name: Cap,
         quantity: 1}], inventory: [{name: Cap, quantity: 2}], description: Go., abilities: [
       {title: Knack, effect: Works.}]}
  - {name: Character 3, copies: 0, sz: small, length: 2, encumbrance: Encumbrance 1, life: 3,
     movement: 4, peso: 50 kg, class: Cook, flying: true, swimmer: true, equipment: [{name: Cap, qty: 1}], carried: [{name: Cap, qty: 2}], description: Go., traits: [{title: Knack,
         description: Works.}]}
  - {name: Character 4, copies: 0, tamaño: small, side: 2, encumbrance: Encumbrance 1, max hp: 3,
     speed: 4, body weight: 50 kg, class: Cook, flyer: true, swimmer: true, wears: [{name: Cap, quantity: 1}], inventory: [{name: Cap, quantity: 2}], description: Go., abilities: [
       {title: Knack, effect: Works.}]}
encumbrance:
  - {name: Encumbrance 1, copies: 0, penalties: [{load: 90%, speed: 3/4}], description: Go.}
  - {name: Encumbrance 2, copies: 0, penalties: [{max: 90%, speed: 3/4}], description: Go.}
