title: Hedge Lore
look:
  color: "#2b2559"
  fonts:
    display: Barlow Semi Condensed
    text:
      regular: fonts/boxes.ttf
      bold: fonts/boxes.ttf
      italic: fonts/boxes.ttf
      bold_italic: fonts/boxes.ttf
  size: bridge
use: [cardgen:custom/night-market]

custom:
  charms:
    label: Charm
    color: darkgreen
    size: 70x110mm
    fields:
      cost: {type: whole number, min: 0, max: 9, required: true, label: Mana}
      Hit Points: number
      school: [Fire, Frost]
      rank: {options: [Novice, Adept], default: Novice}
      maker: {type: line, minimum: 2, maximum: 30}
      text: text
      side effect: text
      instant: true/false
      secret: {type: line, show: false}
      herbs: list of lines
      steps: list of texts
      rolls: list of whole numbers
      doses: list of numbers
      omens: list of true/false
      moons: {type: list of choices, choices: [New, Full]}
  sparks:
    shape: token
    diameter: 1in
    fields: {mana: whole number}
  tales:
    size: mini
    fields: {text: text}

charms:
  - name: Kindle
    cost: 2
    hit points: 2.5
    school: fire
    maker: Granny Wick
    text: Deal **two** damage.
    side effect: Singed eyebrows.
    instant: yes
    secret: Unprinted
    herbs: Sage, Rue
    steps: [Strike the flint., Blow *gently*.]
    rolls: [4, -1]
    doses: [0.5, 1.25]
    omens: [true, no]
    moons: [full]
  - {from: Kindle, name: Chill, school: Frost, steps: , copies: 0}
sparks:
  - {name: Spark, art: ⚡, mana: 7, copies: 12}
tales:
  - name: Long Walk
    text: |
      Alder and birch stood by the gate, with cedar and dogwood behind them.

      Elm leaned over the ford, while fir and gorse climbed toward the ridge.

      Hazel hid the path, ivy took the wall, and juniper kept the hilltop.

      Larch dropped needles on maple, and nettles crowded round the oak.

      Poplar shivered, quince ripened, and rowan reddened before the frost.

      Spruce sheltered thorn, willow drank the stream, and yew outlived everyone.

      Badger dug below, crow argued above, and dormouse slept through both.

      Ferret stole eggs, goose raised alarms, and hare never stopped running.

      Kestrel hovered, lapwing tumbled, and mole noticed nothing whatever.

      Newt waited, otter fished, and pheasant strutted until evening fell.
potions:
  - {from: Bottled Dawn, name: Bottled Noon, price: 7}
reminders:
  - {name: Turn Order, text: The youngest witch begins.}
