game: havokk
custom:
  table: {fields: {text: text}}
  loads: {fields: {text: text}}
table: [{name: Trestle, text: Seats six.}]
loads: [{name: Firewood, text: Burns all night.}]
items: [{name: Sack, size: small}]
characters: [{name: Porter, size: medium, hp: 10, carries: [Sack]}]
