"""The nouns that a stock picture shows. A noun with two meanings, such as `staff`, is left out."""

from cardgen.games.shared.default_art import DefaultArt

CREATURES = DefaultArt({
    "🐉": "dragon wyrm wyrmling | dragón", "🤖": "robot android soulborg | androide",
    "💀": "skeleton | esqueleto", "🧟": "zombie | zombi", "👻": "ghost | fantasma",
    "🧛": "vampire | vampiro vampira", "🧌": "troll | trol", "👹": "ogre oni | ogro",
    "🧚": "fairy pixie | hada", "🧞": "genie djinn | genio", "🧜": "mermaid merfolk | sirena",
    "🧝": "elf elves | elfo elfa", "🧙": "wizard mage archmage sorcerer | mago maga hechicero",
    "🧙‍♀️": "witch sorceress | bruja hechicera", "🥷": "ninja",
    "🐺": "wolf wolves werewolf | lobo loba", "🕷️": "spider arachnid | araña",
    "🐍": "snake serpent viper cobra | serpiente víbora", "🦎": "lizard | lagarto",
    "🐀": "rat | rata", "🦇": "bat | murciélago", "🐗": "boar | jabalí", "🐻": "bear | oso",
    "🐊": "crocodile alligator | cocodrilo", "🦂": "scorpion | escorpión", "🐎": "horse | caballo",
    "🐕": "dog hound | perro", "🐈": "cat | gato", "🦁": "lion | león", "🐅": "tiger | tigre",
    "🦅": "eagle | águila", "🦉": "owl | búho", "🦈": "shark | tiburón", "🐙": "octopus | pulpo",
    "🦍": "gorilla ape | gorila", "🐸": "frog toad | rana sapo", "🦀": "crab | cangrejo",
    "🦄": "unicorn | unicornio",
    "": "sea-lion sea-horse sea-dog ant-lion owl-bear half-dragon komodo-dragon",
})  # fmt: skip

_VEHICLES = {
    "🚌": "bus | autobús", "🚗": "car | coche", "🚓": "police-car", "🚕": "taxi cab",
    "🚚": "truck lorry | camión", "🚒": "fire-truck fire-engine", "🚐": "van | furgoneta",
    "🚑": "ambulance | ambulancia", "🏍️": "motorcycle motorbike | moto motocicleta",
    "🚲": "bicycle | bicicleta", "🚂": "locomotive steam-engine | locomotora",
    "🚁": "helicopter | helicóptero", "⛵": "sailboat | velero", "🛶": "canoe | canoa",
}  # fmt: skip
_NO_VEHICLES = "cable-car train-car rail-car mine-car hand-truck"
VEHICLES = DefaultArt({**_VEHICLES, "": _NO_VEHICLES})

THINGS = DefaultArt({
    **_VEHICLES,
    "⚔️": "sword longsword shortsword greatsword broadsword | espada",
    "🗡️": "dagger dirk | daga puñal", "🪓": "axe greataxe battleaxe handaxe hatchet | hacha",
    "🏹": "bow longbow shortbow | arco", "🔨": "hammer | martillo",
    "⛏️": "pickaxe", "🔱": "trident | tridente", "🪄": "wand | varita", "💣": "bomb | bomba",
    "🛡️": "shield buckler | escudo", "💍": "ring | anillo", "🥾": "boot | bota",
    "📿": "necklace beads", "👑": "crown | corona",
    "🧪": "potion elixir draught tonic | poción", "📜": "scroll | pergamino",
    "📖": "book tome spellbook grimoire | libro grimorio", "🗝️": "key | llave",
    "📯": "hunting-horn war-horn bugle", "🕯️": "candle", "🪢": "rope | cuerda",
    "🎒": "backpack rucksack | mochila", "🧭": "compass | brújula",
    "🔮": "crystal-ball | bola-de-cristal", "💎": "gem gemstone diamond | gema diamante",
    "🪙": "coin | moneda", "🔔": "bell | campana", "🪞": "mirror | espejo", "⛺": "tent",
    "🪜": "ladder", "🍞": "bread loaf", "🏺": "urn amphora | urna ánfora", "🏆": "trophy | trofeo",
    "🌳": "tree oak | árbol roble", "🌲": "pine pine-tree fir fir-tree | pino abeto",
    "🌴": "palm-tree | palmera", "🪵": "log | tronco", "🪨": "rock boulder | roca",
    "🗿": "stone-idol moai", "🧱": "brick brick-wall | ladrillo", "🚪": "door | puerta",
    "🏰": "castle | castillo", "🏠": "house | casa", "🛖": "hut | choza",
    "📦": "crate box | caja", "🛢️": "oil-drum fuel-drum oil-barrel | bidón",
    "🗑️": "trash-can wastebasket | papelera", "📫": "mailbox | buzón", "🪑": "chair | silla",
    "🛋️": "sofa couch | sofá", "🛑": "stop-sign", "🎹": "piano", "⛲": "fountain | fuente",
    "🧯": "extinguisher | extintor", "⚓": "anchor | ancla", "⚰️": "coffin | ataúd",
    "": f"{_NO_VEHICLES} boxing-ring key-ring nose-ring cross-bow phone-box music-box tinder-box "
    "fuse-box tree-house captains-log war-hammer diving-bell | bomba-de-agua arco-de-piedra",
})  # fmt: skip
