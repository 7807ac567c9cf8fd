# Treasure for the heroes of heroes.yaml, which refers to these by name.
game: dnd
title: Thornwood Treasure

items:
  # `charge_rerolls` and `charge_head_start` change the odds of whoever carries the item.
  - name: Ram’s Girdle
    type: artifact
    charge_rerolls: 1
    text: >-
      Once in each charge, reroll one die.

  - name: Hare-Hide Boots
    art: 🥾
    type: artifact
    charge_head_start: 2
    text: >-
      When you charge, advance up to 2 spaces before your first roll.

  # Its bearer’s card gets a second set of odds, for outdoors.
  - name: Acorn Ring
    art: 💍
    type: artifact
    charge_rerolls: 1
    outdoors_only: true
    text: >-
      Under open sky, reroll one die a turn.

  - name: Hunting Horn
    art: 📯
    type: artifact
    charge_head_start: 1
    text: >-
      Sound it as you charge, and advance 1 space before your first roll.

  # `attack` lists dice: yellow, orange, red, blue or purple, special and skull.
  - name: Warden’s Blade
    art: 🗡️
    type: weapon
    attack: [yellow, orange, red]
    ranged: false
    text: >-
      Attack an adjacent monster.
    flavor: >-
      Nine wardens have carried it. Eight gave it back.

  - name: Splitting Axe
    art: 🪓
    type: weapon
    attack: [orange, blue, special]
    ranged: false
    text: >-
      Attack an adjacent monster. On a {star}, its Armour Class is 1 lower for this attack.

  # `reroll` is for its attack dice, and changes no Charge odds.
  - name: Yew Shortbow
    art: 🏹
    type: weapon
    attack: [yellow, yellow, orange]
    ranged: true
    reroll: 1
    text: >-
      Attack a monster that you can see and that is not adjacent.

  - name: Rowan Staff
    type: weapon
    attack: [yellow, orange]
    ranged: false
    text: >-
      Attack an adjacent monster, diagonals too. It is a **druid’s staff**, so its attack may follow a diagonal push.

  - name: Bark Buckler
    art: 🛡️
    type: armour
    text: >-
      Once a round, when an attack would hurt you, roll the Special die. On a {star}, lose 1 Hit Point less.
    flavor: >-
      It still buds in spring.

  - name: Nettle Tonic
    art: 🧪
    type: potion
    text: >-
      Drink it as an action to regain **3 Hit Points**, then discard it.
    flavor: >-
      Stings going down. Stings rather more afterwards.

  - name: Ember Dart
    art: 🔥
    type: spell
    attack: [red, red]
    ranged: true
    spell_cost: 2
    text: >-
      Spend **2 Spell Points** to attack a monster that you can see.

  - name: Moth Lantern
    art: 🏮
    text: >-
      As an action, reveal every trap within 2 spaces of you.
    flavor: >-
      The moths know where not to land.
