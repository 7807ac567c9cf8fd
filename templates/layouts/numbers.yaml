# Numbers only: A picture over a table of up to six numbers, to compare cards by.
size: poker
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: window, shape: rectangle, at: [4, 14, 55.5, 35], fill: wash, radius: 2}
  - {name: halo, shape: circle, at: [17.25, 16, 29, 29], fill: white, opacity: 0.55}
  - {name: initial ring, shape: circle, at: [19.25, 18, 25, 25], stroke: main, stroke_width: 0.6, when: not art}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [20.75, 19, 22, 22], size: 46, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", at: [4, 14, 55.5, 35], radius: 2, when: "art and '.' in art and 'cutout' not in art"}
  # An emoji or a cut-out stands clear of the edges.
  - {name: figure, picture: "{{ art }}", at: [10, 16, 43.5, 30.5], fit: contain, when: "art and ('.' not in art or 'cutout' in art)"}
  - {name: window trim, shape: rectangle, at: [4, 14, 55.5, 35], stroke: accent, stroke_width: 1.2, radius: 2}
  - {name: name, text: "{{ name }}", at: [4.5, 3.6, 42, 9.4], size: 16, font: display, bold: true, color: on_band, valign: middle}
  - {name: corner gem, shape: circle, at: [47.3, 3.2, 13, 13], fill: white, stroke: accent, stroke_width: 2, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [49.3, 4.4, 9, 8], size: 18, font: display, bold: true, align: center, valign: middle}
  - {name: corner label, text: Cost, at: [49.3, 11.7, 9, 2.8], size: 6, color: main, bold: true, align: center, valign: middle, when: cost is not none}
  - {name: subtitle ribbon, shape: rectangle, at: [9, 45, 45.5, 5], fill: foot, stroke: accent, stroke_width: 0.8, radius: 2.7, when: type}
  - {name: subtitle, text: "{{ type }}", at: [11, 45.2, 41.5, 4.6], size: 8.5, bold: true, color: on_foot, align: center, valign: middle}
  - {name: stat 1 plate, shape: rectangle, at: [4, 50.8, 55.5, 4.7], fill: tint, radius: 1.2, when: move is not none}
  - {name: stat 1 label, text: Move, at: [6, 50.8, 33, 4.7], size: 9, color: main, bold: true, valign: middle, when: move is not none}
  - {name: stat 1, text: "{{ move }}", at: [39.5, 50.8, 18, 4.7], size: 11, font: display, bold: true, align: right, valign: middle}
  - {name: stat 2 plate, shape: rectangle, at: [4, 56.0, 55.5, 4.7], fill: tint, radius: 1.2, when: range is not none}
  - {name: stat 2 label, text: Range, at: [6, 56.0, 33, 4.7], size: 9, color: main, bold: true, valign: middle, when: range is not none}
  - {name: stat 2, text: "{{ range }}", at: [39.5, 56.0, 18, 4.7], size: 11, font: display, bold: true, align: right, valign: middle}
  - {name: stat 3 plate, shape: rectangle, at: [4, 61.2, 55.5, 4.7], fill: tint, radius: 1.2, when: attack is not none}
  - {name: stat 3 label, text: Attack, at: [6, 61.2, 33, 4.7], size: 9, color: main, bold: true, valign: middle, when: attack is not none}
  - {name: stat 3, text: "{{ attack }}", at: [39.5, 61.2, 18, 4.7], size: 11, font: display, bold: true, align: right, valign: middle}
  - {name: stat 4 plate, shape: rectangle, at: [4, 66.4, 55.5, 4.7], fill: tint, radius: 1.2, when: defense is not none}
  - {name: stat 4 label, text: Defense, at: [6, 66.4, 33, 4.7], size: 9, color: main, bold: true, valign: middle, when: defense is not none}
  - {name: stat 4, text: "{{ defense }}", at: [39.5, 66.4, 18, 4.7], size: 11, font: display, bold: true, align: right, valign: middle}
  - {name: stat 5 plate, shape: rectangle, at: [4, 71.6, 55.5, 4.7], fill: tint, radius: 1.2, when: health is not none}
  - {name: stat 5 label, text: Health, at: [6, 71.6, 33, 4.7], size: 9, color: main, bold: true, valign: middle, when: health is not none}
  - {name: stat 5, text: "{{ health }}", at: [39.5, 71.6, 18, 4.7], size: 11, font: display, bold: true, align: right, valign: middle}
  - {name: stat 6 plate, shape: rectangle, at: [4, 76.8, 55.5, 4.7], fill: tint, radius: 1.2, when: damage is not none}
  - {name: stat 6 label, text: Damage, at: [6, 76.8, 33, 4.7], size: 9, color: main, bold: true, valign: middle, when: damage is not none}
  - {name: stat 6, text: "{{ damage }}", at: [39.5, 76.8, 18, 4.7], size: 11, font: display, bold: true, align: right, valign: middle}
  - {name: footer, text: "{{ set_title }}", at: [5, 82.2, 53.5, 3.4], size: 6.5, color: on_band, align: center, valign: middle}
