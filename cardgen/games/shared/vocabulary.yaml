# The words that every game understands.

# Each emoji has the nouns that call for it: `English ones | Spanish ones`. A noun of two words has
# a hyphen. Nouns under "" get no picture, and a noun with two meanings, such as `seal`, is left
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

scenery:
  ⛺: tent
  🌳: tree oak | árbol roble
  🌲: pine pine-tree fir fir-tree | pino abeto
  🌴: palm-tree | palmera
  🪵: log | tronco
  🪨: rock boulder | roca
  🗿: stone-idol moai
  🚪: door | puerta
  🏰: castle | castillo
  🏠: house | casa
  🛖: hut | choza
  ⛲: fountain | fuente
  "": captains-log tree-house | fuente-de-energía

# These get a sign on their emblem. It is one of the drawings in rendering/art/signs.py, or else
# the icon of that name in Material Design Icons. Nouns under "" get initials, whatever their kind.
things:
  longsword: sword longsword shortsword greatsword broadsword blade claymore sabre saber rapier
    katana scimitar cutlass falchion | espada espadón mandoble sable estoque cimitarra
  knife-military: dagger dirk stiletto | daga puñal estilete
  knife: knife knives machete | cuchillo navaja
  axe-battle: axe ax greataxe battleaxe waraxe | hacha
  axe: handaxe hand-axe hatchet throwing-axe | hachuela hacha-de-mano
  bow-arrow: bow longbow shortbow | arco
  crossbow: crossbow cross-bow | ballesta
  arrow-projectile-multiple: arrow quiver crossbow-bolt | flecha carcaj aljaba virote
  hammer: hammer warhammer sledgehammer maul mallet | martillo mazo
  mace: mace morningstar morning-star | maza lucero-del-alba
  club: club cudgel | garrote porra clava
  spear: spear javelin lance pike | lanza jabalina pica
  trident: trident | tridente
  quarterstaff: quarterstaff walking-staff | cayado
  magic-staff: staff staves sceptre scepter | bastón báculo cetro
  auto-fix: wand | varita
  pickaxe: pickaxe | pico piqueta
  sickle: sickle | hoz hoces
  shovel: shovel spade | pala
  pistol: pistol handgun revolver | pistola
  bomb: bomb | bomba
  shield-half-full: shield buckler | escudo broquel rodela
  cuirass: armour armor mail chainmail breastplate cuirass hauberk chain-shirt full-plate half-plate
    | armadura coraza cota peto
  helmet: helmet helm | yelmo casco
  gauntlet: gauntlet glove | guantelete guante
  boot: boot | bota
  cloak: cloak cape mantle robe | capa manto túnica
  belt: belt girdle | cinturón cinto
  ring: ring signet | anillo sortija
  amulet: amulet talisman pendant medallion locket | amuleto colgante medallón talismán
  necklace: necklace | collar gargantilla
  crown: crown circlet tiara diadem | corona diadema
  domino-mask: mask | máscara antifaz
  glasses: spectacles goggles | gafas anteojos
  flask-round-bottom: potion elixir draught tonic philtre flask vial phial antidote | poción pócima
    elixir brebaje frasco vial antídoto
  bottle-tonic-skull: poison | veneno
  bottle-wine: bottle wine | botella vino
  glass-mug-variant: ale beer mead tankard | cerveza hidromiel jarra
  script-text: scroll parchment | pergamino
  book-open-page-variant: book tome spellbook grimoire journal | libro grimorio tomo
  map: map | mapa
  key-variant: key | llave
  lock: lock padlock | candado
  link-variant: chain | cadena
  treasure-chest: chest coffer treasure strongbox | cofre baúl arcón tesoro
  sack: sack bag pouch purse | saco bolsa
  bag-personal: backpack rucksack knapsack | mochila
  briefcase: briefcase suitcase | maletín maleta
  medical-bag: medkit aid-kit healers-kit | botiquín
  bandage: bandage | venda vendaje
  horn: horn | cuerno
  bugle: bugle trumpet | corneta trompeta
  bell: bell | campana
  torch: torch | antorcha
  candle: candle | vela cirio
  coach-lamp: lantern | farol linterna-sorda
  oil-lamp: oil-lamp magic-lamp | candil lámpara-de-aceite lámpara-mágica
  post-lamp: lamppost lamp-post streetlight street-light street-lamp | farola
  campfire: campfire bonfire | hoguera fogata
  lasso: rope lasso | cuerda soga
  compass-rose: compass | brújula
  telescope: telescope spyglass | telescopio catalejo
  timer-sand: hourglass | reloj-de-arena
  crystal-ball: crystal-ball orb | bola-de-cristal orbe
  diamond-stone: gem gemstone jewel diamond ruby rubies emerald sapphire | gema joya diamante rubí
    rubíes esmeralda zafiro
  hand-coin: coin | moneda
  gold: ingot gold-bar | lingote
  mirror: mirror | espejo
  feather: feather quill | pluma
  skull: skull | calavera cráneo
  bone: bone | hueso
  egg: egg | huevo
  leaf: herb leaf leaves | hierba
  mushroom: mushroom | seta hongo
  baguette: bread loaf | hogaza pan-de
  food-drumstick: ration meat provisions | ración carne provisiones
  cheese: cheese | queso
  food-apple: apple | manzana
  pot-steam: cauldron cooking-pot | caldero olla
  pail: bucket pail | balde
  urn: urn amphora vase | urna ánfora jarrón
  trophy: trophy | trofeo
  flag-variant: flag banner | bandera estandarte
  anvil: anvil | yunque
  wrench: wrench spanner | llave-inglesa
  trap: bear-trap | cepo
  tent: tent | tienda-de-campaña
  ladder: ladder | escalera-de-mano
  anchor: anchor | ancla
  coffin: coffin | ataúd
  grave-stone: gravestone tombstone headstone | lápida
  tree: tree oak | árbol roble
  pine-tree: pine pine-tree fir fir-tree | pino abeto
  palm-tree: palm-tree | palmera
  rock: rock boulder | roca peñasco
  wall: wall brick | muro muralla pared ladrillo
  pillar: pillar column | pilar columna
  fence: fence | valla
  door: door | puerta
  castle: castle fortress | castillo fortaleza
  chess-rook: tower watchtower | torre torreón
  home: house | casa
  fountain: fountain | fuente
  crate: crate box | caja
  cask: barrel cask keg | barril tonel barrica
  barrel: oil-drum fuel-drum oil-barrel | bidón
  trash-can: trash-can garbage-can dustbin wastebasket dumpster | papelera cubo-de-basura
    contenedor-de-basura
  mailbox: mailbox mail-box | buzón
  fire-hydrant: hydrant | hidrante boca-de-incendios
  fire-extinguisher: extinguisher | extintor
  traffic-light: traffic-light | semáforo
  traffic-cone: traffic-cone | cono-de-tráfico
  gas-station: gas-pump fuel-pump petrol-pump | surtidor bomba-de-gasolina
  bench-back: bench | banco-del-parque banco-de-parque
  seat: chair armchair | silla sillón
  sofa: sofa couch | sofá
  table-furniture: table | mesa
  desk: desk | escritorio
  bookshelf: bookshelf bookcase | estantería
  piano: piano
  safe: safe | caja-fuerte
  fridge: fridge refrigerator | nevera frigorífico
  television: television tv | televisor
  desktop-classic: computer | ordenador computadora
  laptop: laptop
  engine: engine engine-block
  tire: tire tyre | neumático
  bus: bus | autobús
  car: car | coche automóvil
  car-emergency: police-car | coche-de-policía coche-patrulla
  taxi: taxi cab
  truck: truck lorry | camión
  fire-truck: fire-truck fire-engine | camión-de-bomberos
  van-utility: van | furgoneta
  ambulance: ambulance | ambulancia
  motorbike: motorcycle motorbike | moto motocicleta
  bicycle: bicycle | bicicleta
  train: train locomotive steam-engine | tren locomotora
  helicopter: helicopter | helicóptero
  sail-boat: sailboat | velero
  "": shoulder-blade boxing-ring key-ring nose-ring phone-box music-box tinder-box fuse-box
    tree-house diving-bell sleeping-bag water-tower siege-engine cable-car train-car rail-car
    mine-car hand-truck gun-barrel whip sling flail net halberd scythe blowgun dart rifle musket gun
    bracer greave hat cap hood sandal shoe slipper | bomba-de-agua arco-de-piedra arco-iris
    caja-de-música saco-de-dormir silla-de-montar fuente-de-energía fuente-de-poder bota-de-vino
    arco-de-triunfo látigo honda mangual alabarda guadaña cerbatana dardo fusil mosquete brazal
    brazalete greba sombrero gorro capucha sandalia zapato

# The sign of each type or slot, for a thing whose noun is in no list.
kinds_of_thing:
  sword-cross: weapon
  bullseye-arrow: ranged
  shield-half-full: shield
  cuirass: armor, armour
  helmet: head
  boot: feet
  ring: ring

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

team_figure.other_names:
  count: qty, quantity, copies
  character: from
  name: figure
  points: pts, puntos

team.other_names:
  name: team, player
  figures: force, characters

need.other_names:
  piece: name, item, object, marker
  count: qty, quantity, copies

scenario.other_names:
  name: scenario
  text: description, objective, goal
  teams: players, sides
  points: pts, build total, puntos

reminder.other_names:
  text: description, body, effect, rules text
