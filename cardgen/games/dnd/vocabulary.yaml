# The words that a set may use besides cardgen's own, as `meaning: word, word`.
# A model's `other_names` always stand for their field, as a key or as a column's heading.
# Its `loose_names` are everyday words, which count only where no name gives that field.

spanish_classes:
  fighter: guerrero, guerrera
  druid: druida
  rogue: pícaro, pícara, picaro, picara
  wizard: mago, maga
  cleric: clérigo, clériga
  barbarian: bárbaro, bárbara

character.other_names:
  hit_points: hp, life, health, pg, puntos de golpe, p. de golpe
  armour_class: ac, armour, ca, clase de armadura, armadura
  move: movement, mve, mov, speed, movimiento
  spell_points: sp, puntos de conjuro, puntos de conjuros, puntos de hechizo, p. de conjuro
  level: lvl, nivel
  role: type, side, tipo
  class: clase
  attack: dice, attack dice, atk, ataque, dados, dados de ataque, melee, melee attack, close attack,
    cuerpo a cuerpo, ataque cuerpo a cuerpo
  charges: charge, can charge, carga
  items: equipment, gear, inventory, objetos, equipo
  powers: abilities, special, poderes, habilidades
  text: description, texto, descripción
  name: character, nombre
  undead: undead value, undead number, turn undead, muerto viviente, muertos vivientes, no muerto,
    expulsar
  ranged_attack: ranged, ranged dice, range attack, ataque a distancia, a distancia

item.other_names:
  name: item, nombre
  type: kind, tipo
  text: description, effect, texto, efecto, descripción
  attack: dice, attack dice, atk, ataque, dados, dados de ataque
  reroll: rerolls, relanzar
  charge_head_start: head start, ventaja al cargar
  outdoors_only: outdoors, outdoor, en el exterior, solo en el exterior
  charge_rerolls: relanzar al cargar
  level: lvl, nivel
  ranged: is ranged, ranged weapon, close or ranged, melee or ranged, a distancia, arma a distancia
  power_attack: power dice, power atk, ataque poderoso, ataque potente, ataque de poder
  spell_cost: spell points, sp, sp cost, spell point cost, casting cost, puntos de conjuro, puntos
    de hechizo, coste de conjuro, coste del conjuro, costo de conjuro, coste de hechizo

settings.other_names:
  dice: dados

# These Spanish words are parted by spaces, and a hint lists the first.
spanish_dice:
  yellow: amarillo amarilla
  orange: naranja anaranjado anaranjada
  red: rojo roja
  blue: azul
  purple: morado morada púrpura violeta
  special: especial estrella
  skull: calaveras calavera

# These Spanish words are parted by spaces, and a hint lists the first.
spanish_types:
  item: objeto
  weapon: arma
  armour: armadura
  artifact: artefacto
  potion: poción
  spell: conjuro hechizo
  trap: trampa

# These get a warning that names the class on the left. They are in lower case, with no spaces.
near_classes:
  fighter: warrior
  guerrero: luchador
  guerrera: luchadora
  rogue: thief
  pícaro: ladrón
  pícara: ladrona
  druid: druidess

# The nouns that give a spell its sign, written as in games/shared/vocabulary.yaml.
spell_signs:
  fire: fire fireball flame blaze inferno | fuego bola-de-fuego llama llamarada
  lightning-bolt: lightning lightning-bolt thunderbolt | relámpago
  snowflake: ice frost blizzard ice-storm | hielo escarcha ventisca
  shield-half-full: shield ward protection | escudo protección
  heart-plus: heal healing cure cure-wound | curar curación cura sanar sanación
  weather-tornado: whirlwind tornado | torbellino
  spider-web: web | telaraña
  sleep: sleep slumber | sueño dormir
