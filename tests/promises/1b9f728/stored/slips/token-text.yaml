custom:
  traps:
    shape: token
    fields: {damage: whole number, range: whole number, text: text}
traps: [{name: Snare, damage: 1, range: 2, text: Stop a figure., flavor: It creaks.}]
