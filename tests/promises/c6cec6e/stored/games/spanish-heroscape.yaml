game: heroscape
language: es
characters:
  - {name: Peñón, vida: 5, movimiento: 4, alcance: 1, ataque: 3, defensa: 6, poderes: [Superfuerza]}
objects: [{name: Buzón, tamaño: small, vida: 2, defensa: 3}]
reminders: [{rule: throwing}]
