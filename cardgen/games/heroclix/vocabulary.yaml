# The words that a set may use besides cardgen's own, as `meaning: word, word`.
# A model's `other_names` always stand for their field, as a key or as a column's heading.
# Its `loose_names` are everyday words, which count only where no name gives that field.

bystander.other_names:
  name: bystander, pog
  autonomous: autónomo

rows:
  speed: spd, move, velocidad
  attack: atk, att, ataque
  defense: def, defensa
  damage: dmg, dam, daño

sizes:
  standard: normal, estándar
  tiny: diminuto
  giant: gigante
  colossal: colosal

movements:
  boot: foot, bota
  wing: wings, flight, fly, ala
  dolphin: swim, delfín

special_power.other_names:
  slot: row, type
  grants: gives
  cost: points, pts

character.other_names:
  points: pts, cost, point value, point values, puntos
  starts: start, starting lines, starting clicks
  real_name: identity
  size: tamaño
  movement: speed type, movement type
  range: rng, alcance
  targets: bolts, target, objetivos
  passenger: passengers, carry
  keywords: keyword
  team_abilities: team, teams, team ability, ta
  improved_movement: im
  improved_targeting: it
  powers: special powers, traits, poderes
  name: character

character.loose_names:
  range: range/targets
  targets: lightning bolts
  movement: speed symbol, movement symbol, move type

innocent.other_names:
  evasion: ev, eva, evade, evasion value, evasión
  name: innocent

weights:
  light: l, light object, ligero, objeto ligero
  heavy: h, heavy object, pesado, objeto pesado

liftable.other_names:
  weight: wt, type
  name: object

object.other_names:
  points: pts, cost

treasure.other_names:
  points: pts, vp, victory points, value, worth
  name: treasure

team_figure.other_names:
  leadership: leader

team.other_names:
  objects: objects given up

scenario.other_names:
  mode: type
  innocents: cast

# What players also call each standard power.
powers:
  Flurry: Ráfaga
  Blades/Claws/Fangs: Cuchillas/Garras/Colmillos, BCF
  Super Senses: Supersentidos, Senses
  Ranged Combat Expert: Experto a Distancia, RCE, Experto en Combate a Distancia
  Leap/Climb: Saltar/Trepar, LC
  Energy Explosion: Explosión de Energía, EE
  Toughness: Dureza, Tough
  Battle Fury: Furia de Batalla, BF, Fury
  Phasing/Teleport: Fase/Teletransporte, PT, Phase
  Pulse Wave: Onda de Pulso, PW
  Defend: Defender
  Support: Apoyo
  Earthbound/Neutralized: En Tierra/Neutralizado, EN
  Quake: Terremoto
  Combat Reflexes: Reflejos de Combate, CR, Reflexes
  Exploit Weakness: Explotar Debilidad, EW, Exploit
  Charge: Carga
  Super Strength: Superfuerza, Strength
  Energy Shield/Deflection: Escudo de Energía/Desvío, ESD
  Enhancement: Mejora, Enhance
  Mind Control: Control Mental, MC
  Incapacitate: Incapacitar, Incap
  Barrier: Barrera
  Probability Control: Control de Probabilidad, PC, Prob, Prob Control
  Plasticity: Plasticidad
  Penetrating/Psychic Blast: Rayo Penetrante/Psíquico, PPB, Pen Psy, Penetrating Blast
  Mastermind: Mente Maestra, MM
  Shape Change: Cambio de Forma
  Force Blast: Golpe de Fuerza, FB
  Smoke Cloud: Nube de Humo, Smoke
  Willpower: Voluntad, WP, Fuerza de Voluntad
  Close Combat Expert: Experto Cuerpo a Cuerpo, CCE, Experto en Combate Cuerpo a Cuerpo
  Sidestep: Paso Lateral
  Precision Strike: Golpe Preciso, Precision
  Invincible: Invencible
  Empower: Potenciar
  Hypersonic Speed: Velocidad Hipersónica, HSS, Hypersonic
  Poison: Veneno
  Impervious: Impenetrable, Imperv
  Perplex: Desconcertar, Perplejidad
  Stealth: Sigilo
  Steal Energy: Robar Energía
  Regeneration: Regeneración, Regen
  Outwit: Burlar
  Running Shot: Disparo a la Carrera, RS
  Telekinesis: Telequinesis, TK
  Invulnerability: Invulnerabilidad, Invuln, Invul, Invulnerable
  Leadership: Liderazgo
  special: Especial, SP, Special Power, White, Blanco

# On the dial, a colour names a power too.
colors:
  red: rojo
  orange: naranja, anaranjado
  yellow: amarillo
  lime: lime green, light green, lt green, lima, verde lima, verde claro
  green: dark green, dk green, verde, verde oscuro
  light blue: lt blue, sky blue, cyan, azul claro, celeste, azul celeste, cian
  dark blue: dk blue, navy, navy blue, azul oscuro, azul marino
  purple: violet, morado, púrpura, violeta, lila
  pink: rosa, rosado
  brown: marrón, café
  black: negro
  gray: gris

# The nouns that give a bystander its picture, written as in games/shared/vocabulary.yaml.
bystander_art:
  🤖: robot bot android droid
  🐕: dog hound perro
  🐈: cat gato
  🐺: wolf lobo
  🦁: lion león
  🐅: tiger tigre
  🐀: rat rata
  🐍: snake serpent serpiente
  🐜: ant hormiga
  🐝: bee abeja
  🐦: bird pájaro
  🦈: shark tiburón
  🐉: dragon
  👻: ghost fantasma
  🧟: zombie zombi
  💀: skeleton esqueleto
  🥷: ninja
  👮: police cop policía
  👽: alien
  🦅: eagle águila
  🕷️: spider araña
  🐇: rabbit conejo
  🐎: horse caballo
  🐻: bear oso

modes:
  regular: regular game, normal
  scenario: escenario
