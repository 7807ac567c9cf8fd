# Index card: A card from a filing box, with a snapshot taped to it. It uses little ink.
size: 5x3in
boxes:
  - {name: ground, shape: rectangle, fill: white}
  - {name: tab, shape: rectangle, at: [-3.2, -3.2, 8.2, 82.6], fill: band}
  - {name: name, text: "{{ name }}", at: [9, 4, 92, 10], size: 22, font: display, bold: true, color: main, valign: middle}
  - {name: subtitle, text: "{{ type }}", at: [9, 13.6, 92, 4.6], size: 9.5, color: muted, valign: middle}
  - {name: rule, shape: line, at: [9, 19.6, 113, 0], stroke: main, stroke_width: 1.2}
  - {name: corner stamp, shape: rectangle, at: [106, 4.6, 16, 12.6], stroke: main, stroke_width: 1.2, radius: 1.5, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [107, 5, 14, 8.6], size: 20, font: display, bold: true, color: main, align: center, valign: middle}
  - {name: corner label, text: Cost, at: [107, 13, 14, 3.2], size: 7, color: main, align: center, valign: middle, when: cost is not none}
  - {name: snapshot, shape: rectangle, at: [87, 24, 34, 40], fill: tint, stroke: wash, rotate: 3, when: art}
  - {name: art, picture: "{{ art }}", at: [89, 26, 30, 36], rotate: 3}
  - {name: tape, shape: rectangle, at: [98, 22, 14, 4], fill: accent, opacity: 0.7, rotate: -4, when: art}
  - {name: body, text: "{{ text }}", at: [9, 22.5, "{{ 74 if art else 113 }}", "{{ 36 if flavor else 44 }}"], size: 13}
  - {name: flavor, text: "{{ flavor }}", at: [9, 59, "{{ 74 if art else 113 }}", 8], size: 9, italic: true, color: muted, valign: bottom}
  - {name: foot rule, shape: line, at: [9, 68.2, 113, 0], stroke: wash}
  - {name: footer, text: "{{ set_title }}", at: [9, 68.8, 113, 3.8], size: 7.5, color: muted, valign: middle}
