# The words that every game understands.

# Each emoji has the nouns that call for it: `English ones | Spanish ones`. A noun of two words has
# a hyphen. Nouns under "" get no picture, and a noun with two meanings, such as `staff`, is left
# out.
creatures:
  🐉: dragon wyrm wyrmling | dragón
  🤖: robot android soulborg | androide
  💀: skeleton | esqueleto
  🧟: zombie | zombi
  👻: ghost | fantasma
  🧛: vampire | vampiro vampira
  🧌: troll | trol
  👹: ogre oni | ogro
  🧚: fairy pixie | hada
  🧞: genie djinn | genio
  🧜: mermaid merfolk | sirena
  🧝: elf elves | elfo elfa
  🧙: wizard mage archmage sorcerer | mago maga hechicero
  🧙‍♀️: witch sorceress | bruja hechicera
  🥷: ninja
  🐺: wolf wolves werewolf | lobo loba
  🕷️: spider arachnid | araña
  🐍: snake serpent viper cobra | serpiente víbora
  🦎: lizard | lagarto
  🐀: rat | rata
  🦇: bat | murciélago
  🐗: boar | jabalí
  🐻: bear | oso
  🐊: crocodile alligator | cocodrilo
  🦂: scorpion | escorpión
  🐎: horse | caballo
  🐕: dog hound | perro
  🐈: cat | gato
  🦁: lion | león
  🐅: tiger | tigre
  🦅: eagle | águila
  🦉: owl | búho
  🦈: shark | tiburón
  🐙: octopus | pulpo
  🦍: gorilla ape | gorila
  🐸: frog toad | rana sapo
  🦀: crab | cangrejo
  🦄: unicorn | unicornio
  "": sea-lion sea-horse sea-dog ant-lion owl-bear half-dragon komodo-dragon

vehicles:
  🚌: bus | autobús
  🚗: car | coche
  🚓: police-car
  🚕: taxi cab
  🚚: truck lorry | camión
  🚒: fire-truck fire-engine
  🚐: van | furgoneta
  🚑: ambulance | ambulancia
  🏍️: motorcycle motorbike | moto motocicleta
  🚲: bicycle | bicicleta
  🚂: locomotive steam-engine | locomotora
  🚁: helicopter | helicóptero
  ⛵: sailboat | velero
  🛶: canoe | canoa
  "": cable-car train-car rail-car mine-car hand-truck

# Every vehicle is a thing too.
things:
  ⚔️: sword longsword shortsword greatsword broadsword | espada
  🗡️: dagger dirk | daga puñal
  🪓: axe greataxe battleaxe handaxe hatchet | hacha
  🏹: bow longbow shortbow | arco
  🔨: hammer | martillo
  ⛏️: pickaxe
  🔱: trident | tridente
  🪄: wand | varita
  💣: bomb | bomba
  🛡️: shield buckler | escudo
  💍: ring | anillo
  🥾: boot | bota
  📿: necklace beads
  👑: crown | corona
  🧪: potion elixir draught tonic | poción
  📜: scroll | pergamino
  📖: book tome spellbook grimoire | libro grimorio
  🗝️: key | llave
  📯: hunting-horn war-horn bugle
  🕯️: candle
  🪢: rope | cuerda
  🎒: backpack rucksack | mochila
  🧭: compass | brújula
  🔮: crystal-ball | bola-de-cristal
  💎: gem gemstone diamond | gema diamante
  🪙: coin | moneda
  🔔: bell | campana
  🪞: mirror | espejo
  ⛺: tent
  🪜: ladder
  🍞: bread loaf
  🏺: urn amphora | urna ánfora
  🏆: trophy | trofeo
  🌳: tree oak | árbol roble
  🌲: pine pine-tree fir fir-tree | pino abeto
  🌴: palm-tree | palmera
  🪵: log | tronco
  🪨: rock boulder | roca
  🗿: stone-idol moai
  🧱: brick brick-wall | ladrillo
  🚪: door | puerta
  🏰: castle | castillo
  🏠: house | casa
  🛖: hut | choza
  📦: crate box | caja
  🛢️: oil-drum fuel-drum oil-barrel | bidón
  🗑️: trash-can wastebasket | papelera
  📫: mailbox | buzón
  🪑: chair | silla
  🛋️: sofa couch | sofá
  🛑: stop-sign
  🎹: piano
  ⛲: fountain | fuente
  🧯: extinguisher | extintor
  ⚓: anchor | ancla
  ⚰️: coffin | ataúd
  "": boxing-ring key-ring nose-ring cross-bow phone-box music-box tinder-box fuse-box tree-house
    captains-log war-hammer diving-bell | bomba-de-agua arco-de-piedra

# The loose words of every model that knows the word on the left as a name of a field.
headings:
  name: nombre, título, figure, card, bystander, innocent, destructibleobject, miniature
  copies: howmany, copias, cantidad
  art: img, pic, photo, portrait, artwork, illustration, imagen, foto, ilustración
  face: finishedface
  back: cardback, backart
  pieces: piecestoprint
  flavor: lore, quote, ambientación
  text: desc, description, rules, effect, texto, descripción, efecto, reglas
  powers: abilities, specials, specialabilities, specialpowers, specialrules, poder, poderes,
    habilidades, poderesespeciales
  points: pointcost, pointscost, pv, coste, costo, puntos
  life: wounds, hitpoints, vida, vidas, salud, puntosdevida
  move: mv, mov, movement, spd, movimiento, velocidad
  range: rge, rng, alcance, rango
  attack: atk, att, ataque
  defense: def, dfn, defensa
  size: tamaño, talla
  weight: peso
  class: clase
  species: raza
  type: tipo
  keywords: tags, palabrasclave
  team: affiliation, equipo
  real name: secretidentity, alterego, nombrereal, identidad
  equipment: equipo
  inventory: inventario

power.other_names:
  name: title
  text: description, effect

reminder.other_names:
  text: description, body, effect, rules text
