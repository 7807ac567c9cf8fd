# Declared fields with names that a later release may want for every entry or every template.
custom:
  wares: &ware
    size: tarot
    fields:
      color: line
      back: line
      entry: line
      zoom: whole number
      pieces: list of lines
      face: line
      number: whole number
      total: whole number
      derived: line
      checks: line
      show derived: line
      frame: line
  labels:
    <<: *ware
    template: label.html
    back_template: label.html
  tallies:
    fields:
      pieces: list of lines
      colour: [Red, Blue]
wares:
  - &teapot
    name: Teapot
    color: Speckled
    back: Dented
    entry: Ledger nine
    zoom: -3
    pieces: [lid, spout]
    face: Smiling
    number: 41
    total: 97
    derived: From clay
    checks: Gingham
    show derived: Seldom
    frame: Wicker
  - {from: Teapot, name: Kettle}
labels: [*teapot]
tallies:
  - {name: Spares, pieces: [token, standee, dial], colour: red}
  - {from: Spares, name: More Spares}
reminders:
  - {name: Braces, text: "Roll {yellow} {orange} {red} {blue} {purple} {special} as typed."}
