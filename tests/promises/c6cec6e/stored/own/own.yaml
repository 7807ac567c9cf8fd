game: dnd
title: Own Drawings
back: 🐉
custom:
  relics:
    template: relic.html
    back_template: relic_back.html
    fields:
      Gold Value: {type: whole number, show: false}
      owner: {type: line, show: false}
      text: text
  spells:
    template: spell.html
    fields:
      cost: {type: whole number, show: false}
      school: {choices: [Fire, Frost], show: false}
  coins:
    shape: token
    size: 2in
    template: coin.html
    fields: {worth: whole number}
relics:
  - {name: Tin Crown, art: 👑, gold value: 37, owner: Queen Ada, text: Rule **one** room., flavor: It pinches.}
  - {name: Plain Cup, gold value: 4}
spells: [{name: Thaw, cost: 6, school: frost}]
coins: [{name: Ducat, worth: 25, art: 🪙}]
