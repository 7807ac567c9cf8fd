game: heroclix
language: es-MX
innocents: [{name: Niña, evasión: 4}]
characters:
  - {name: Cigüeña, puntos: 50, alcance: 5, velocidad: [9 Carga, 8 sigilo], ataque: [10 Veneno, 9],
     defensa: [17 Dureza, 16], daño: [3 Liderazgo, 2], im: [water]}
