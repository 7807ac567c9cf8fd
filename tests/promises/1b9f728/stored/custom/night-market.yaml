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
    template: potion.html             # in the folder `templates`, beside this file
    fields:
      price:
        type: whole number
        min: 0
        max: 20
        required: true
        show: false                   # the template places it, so the body leaves it out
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
    back_template: ingredient_back.html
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
