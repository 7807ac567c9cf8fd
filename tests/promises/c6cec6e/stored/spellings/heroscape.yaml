# Each field under each of its other names.
game: heroscape
characters:
  - {name: Character 1, copies: 0, hp: 1, def: 2, sz: small, ht: 3, sp: [{title: Knack, description: Works.}],
     mve: 4, rge: 5, atk: 6, pts: 7, army: Ana, race: Elf, person: Shy, rareza: common, unit type: squad,
     num units: 2, clase: Cook}
  - {name: Character 2, copies: 0, hit points: 1, defensa: 2, tamaño: small, hgt: 3, power: [
       {title: Knack, effect: Works.}], mv: 4, rng: 5, att: 6, cost: 7, faction: Ana, especie: Elf,
     personalidad: Shy, rareza: common, hero or squad: squad, num figures: 2, clase: Cook}
  - {name: Character 3, copies: 0, health: 1, def: 2, sz: small, altura: 3, special: [{title: Knack,
         description: Works.}], mov: 4, alcance: 5, ataque: 6, point cost: 7, army: Ana, race: Elf,
     person: Shy, rareza: common, unit type: squad, figs: 2, clase: Cook}
  - {name: Character 4, copies: 0, lives: 1, defensa: 2, tamaño: small, ht: 3, special power: [
       {title: Knack, effect: Works.}], movement: 4, rge: 5, atk: 6, puntos: 7, faction: Ana,
     especie: Elf, personalidad: Shy, rareza: common, hero or squad: squad, squad size: 2,
     clase: Cook}
  - {name: Character 5, copies: 0, vida: 1, def: 2, sz: small, hgt: 3, special powers: [{title: Knack,
         description: Works.}], speed: 4, rng: 5, att: 6, pts: 7, army: Ana, race: Elf, person: Shy,
     rareza: common, unit type: squad, number of figures: 2, clase: Cook}
  - {name: Character 6, copies: 0, hp: 1, defensa: 2, tamaño: small, altura: 3, ability: [
       {title: Knack, effect: Works.}], movimiento: 4, alcance: 5, ataque: 6, cost: 7, faction: Ana,
     especie: Elf, personalidad: Shy, rareza: common, hero or squad: squad, figuras: 2, clase: Cook}
  - {name: Character 7, copies: 0, hit points: 1, def: 2, sz: small, ht: 3, abilities: [{title: Knack,
         description: Works.}], mve: 4, rge: 5, atk: 6, point cost: 7, army: Ana, race: Elf,
     person: Shy, rareza: common, unit type: squad, num units: 2, clase: Cook}
  - {name: Character 8, copies: 0, health: 1, defensa: 2, tamaño: small, hgt: 3, poderes: [
       {title: Knack, effect: Works.}], mv: 4, rng: 5, att: 6, puntos: 7, faction: Ana, especie: Elf,
     personalidad: Shy, rareza: common, hero or squad: squad, num figures: 2, clase: Cook}
objects:
  - {name: Object 1, copies: 0, hp: 1, def: 2, sz: small, ht: 3, sp: [{title: Knack, description: Works.}],
     hex: 4}
  - {name: Object 2, copies: 0, hit points: 1, defensa: 2, tamaño: small, hgt: 3, power: [
       {title: Knack, effect: Works.}], spaces: 4}
  - {name: Object 3, copies: 0, health: 1, def: 2, sz: small, altura: 3, special: [{title: Knack,
         description: Works.}], hexes covered: 4}
  - {name: Object 4, copies: 0, lives: 1, defensa: 2, tamaño: small, ht: 3, special power: [
       {title: Knack, effect: Works.}], footprint: 4}
  - {name: Object 5, copies: 0, vida: 1, def: 2, sz: small, hgt: 3, special powers: [{title: Knack,
         description: Works.}], casillas: 4}
  - {name: Object 6, copies: 0, hp: 1, defensa: 2, tamaño: small, altura: 3, ability: [{title: Knack,
         effect: Works.}], hex: 4}
  - {name: Object 7, copies: 0, hit points: 1, def: 2, sz: small, ht: 3, abilities: [{title: Knack,
         description: Works.}], spaces: 4}
  - {name: Object 8, copies: 0, health: 1, defensa: 2, tamaño: small, hgt: 3, poderes: [{title: Knack,
         effect: Works.}], hexes covered: 4}
rules: casual
generals: [{general: Ana, band: pink}]
