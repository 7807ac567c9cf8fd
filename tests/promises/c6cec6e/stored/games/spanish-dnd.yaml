game: dnd
title: El Pantano
language: Español
dice: {carga: [0, 1, 1, 2, 3, 3]}
items:
  - {name: Cinturón Añejo, tipo: artifact, rerolls: 1, texto: ¡Repite una tirada!}
characters:
  - {name: Íñigo, clase: druida, nivel: 3, pg: 7, ca: 2, movimiento: 5, ataque: [amarillo, rojo],
     objetos: [Cinturón Añejo]}
reminders: [{rule: charge}]
