# Two kinds of one's own, for a game that cardgen does not know. Copy this folder to start yours.
title: Night Market
back: 🌙
look:
  color: "#2b2559"
  accent: "#e8b84a"

custom:
  potions:
    shape: card
    label: Potion
    template: potion.html             # the same card in HTML, for a potion with no layout
    fields:
      price:
        type: whole number
        min: 0
        max: 20
        required: true
        show: false                   # the layout and the template place it themselves
      rarity:
        choices: [Common, Rare, Fabled]
        default: Common
        show: false
      recipe:
        type: list of choices
        choices: [🍄, 🌿, 🪶, 🍯, 🌶️, 🐚]
        required: true
        show: false
      text:
        type: text
        required: true
      side effect: text

  ingredients:
    shape: token
    size: 1.25in
    label: Ingredient
    color: "#17604f"
    back_template: ingredient_back.html   # in the folder `templates`, beside this file
    fields:
      coins:
        type: whole number
        min: 1
        max: 9
        default: 1
      raw:
        type: text
        max: 50
        required: true
        show: false

defaults:
  potions: {layout: potion}

layouts:
  potion:
    size: poker
    boxes:                            # `at` is x, y, width and height, in millimetres
      - {name: night, shape: rectangle, fill: band}
      - {name: window, shape: rectangle, at: [4, 16, 55.5, 35], radius: 4,
         fill: "{{ {'Common': '#6fb7b9', 'Rare': '#9c86d9', 'Fabled': '#eba45c'}[rarity] }}"}
      - {name: stars, picture: templates/night_sky.svg, at: [4, 16, 55.5, 35], radius: 4, fit: cover}
      - {name: art, picture: "{{ art }}", at: [18, 18.5, 27.5, 27.5]}
      - {name: trim, shape: rectangle, at: [4, 16, 55.5, 35], radius: 4, stroke: accent}
      - {name: name, text: "{{ name }}", at: [4, 3.6, 44, 7.4], size: 17, font: display, bold: true,
         color: on_band, valign: middle}
      - {name: rarity, text: "{{ rarity | upper }} POTION", at: [4, 10.8, 44, 3.6], size: 7, color: accent}
      - {name: coin, shape: circle, at: [49.5, 3.8, 10, 10], fill: tint, stroke: accent, stroke_width: 2}
      - {name: price, text: "{{ price }}", at: [50.5, 4.6, 8, 8], size: 17, font: display, bold: true,
         align: center, valign: middle}
      - {name: dishes, shape: circle, repeat: recipe, gap: 1, fill: tint, stroke: accent,
         at: ["{{ 32.25 - 4.5 * (recipe | length) }}", 47, 8, 8]}
      - {name: recipe, picture: "{{ item }}", repeat: recipe, gap: 3,
         at: ["{{ 33.25 - 4.5 * (recipe | length) }}", 48, 6, 6]}
      - name: rules
        text: |-
          {{ text }}
          {{ '**Side effect:**' if side_effect }} {{ side_effect }}
        at: [5, 56.5, 53.5, "{{ 18 if flavor else 23.5 }}"]
        size: 10
        color: on_band
        align: center
        valign: middle
      - {name: flavor, text: "{{ flavor }}", at: [5, 74.5, 53.5, 5.5], italic: true, color: on_band,
         align: center}
      - {name: rule, shape: line, at: [12, 81, 39.5, 0], stroke: accent, stroke_width: 0.5}
      - {name: footer, text: "{{ set_title | upper }}", at: [12, 81.8, 39.5, 3.6], size: 6.5, color: accent,
         align: center, valign: middle}

potions:
  - name: Bottled Dawn
    art: 🌞
    price: 4
    recipe: [🍯, 🌿]
    text: Pull the cork to **reopen one closed stall**. You trade there first.
    flavor: Best before sunrise.
    copies: 2
  - name: Featherfoot Tonic
    art: 🧪
    price: 3
    recipe: [🪶, 🌿]
    text: Move up to **3 stalls**, over any crowd.
    side effect: Drop one ingredient.
    copies: 2
  - name: Haggler's Tea
    art: 🍵
    price: 6
    rarity: Rare
    recipe: [🌿, 🍯, 🍄]
    text: Until your next turn, each ingredient costs you **1 coin less**.
    flavor: Smells of a better offer.
  - name: Dragon's Hiccup
    art: 🐲
    price: 8
    rarity: Rare
    recipe: [🌶️, 🌶️, 🪶]
    text: Every other shopper at your stall drops a coin and **runs to the next one**.
    side effect: Roll {die}. On a {die1}, the stall burns down and stays closed.
  - name: Tide in a Jar
    art: 🌊
    price: 9
    rarity: Rare
    recipe: [🐚, 🐚, 🌿]
    text: Sweep every ingredient on the table **one stall to the left**.
    flavor: Keep away from the moon.
  - name: Second Midnight
    art: 🔮
    price: 15
    rarity: Fabled
    recipe: [🍄, 🐚, 🪶, 🍯]
    text: When the last bell rings, **take one more turn** while the market sleeps.
    side effect: You start the next game with one coin less.

ingredients:
  - name: Glowcap
    art: 🍄
    coins: 2
    raw: Look at the top potion of the deck.
    copies: 4
  - name: Moonwort
    art: 🌿
    raw: Ignore one side effect.
    copies: 6
  - name: Owl Quill
    art: 🪶
    coins: 2
    raw: Move **1** more stall.
    copies: 4
  - name: Wild Honey
    art: 🍯
    coins: 3
    raw: Trade twice this turn.
    copies: 4
  - name: Ember Pod
    art: 🌶️
    coins: 3
    raw: Roll {die} again.
    copies: 3
  - name: Echo Shell
    art: 🐚
    coins: 4
    raw: Copy the last potion drunk.
    copies: 3
