# Mostly words: A small picture, three numbers, and room for long rules.
size: poker
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: panel, shape: rectangle, at: [4, 18, 55.5, 63.5], fill: tint, stroke: accent, stroke_width: 1.2, radius: 2.5}
  - {name: medal, shape: circle, at: [3.4, 3.4, 13, 13], fill: wash}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [4.9, 4.6, 10, 10], size: 22, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", at: [3.4, 3.4, 13, 13], radius: 6.5, when: "art and '.' in art and 'cutout' not in art"}
  # An emoji or a cut-out stands clear of the edges.
  - {name: figure, picture: "{{ art }}", at: [5.2, 5.2, 9.4, 9.4], fit: contain, when: "art and ('.' not in art or 'cutout' in art)"}
  - {name: medal trim, shape: circle, at: [3.4, 3.4, 13, 13], stroke: accent, stroke_width: 1.4}
  - {name: name, text: "{{ name }}", at: [18, 3.6, 41.5, 8.4], size: 16, font: display, bold: true, color: on_band, valign: middle}
  - {name: subtitle, text: "{{ type }}", at: [18, 12, 41.5, 4], size: 8, color: on_band, valign: middle}
  - {name: body, text: "{{ text }}", at: [6.5, 20.5, 50.5, "{{ 41.5 if flavor else 50.5 }}"], size: 11, valign: middle}
  - {name: flavor, text: "{{ flavor }}", at: [6.5, 62.4, 50.5, 8.6], size: 8, italic: true, color: muted, valign: middle}
  - {name: stat 1 plate, shape: rectangle, at: [6, 71.8, 16, 8], fill: foot, radius: 1.5, when: cost is not none}
  - {name: stat 1, text: "{{ cost }}", at: [6.5, 71.9, 15, 5.3], size: 12, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: stat 1 label, text: Cost, at: [6.5, 76.6, 15, 2.8], size: 6, color: on_foot, align: center, valign: middle, when: cost is not none}
  - {name: stat 2 plate, shape: rectangle, at: [23.75, 71.8, 16, 8], fill: foot, radius: 1.5, when: attack is not none}
  - {name: stat 2, text: "{{ attack }}", at: [24.25, 71.9, 15, 5.3], size: 12, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: stat 2 label, text: Attack, at: [24.25, 76.6, 15, 2.8], size: 6, color: on_foot, align: center, valign: middle, when: attack is not none}
  - {name: stat 3 plate, shape: rectangle, at: [41.5, 71.8, 16, 8], fill: foot, radius: 1.5, when: health is not none}
  - {name: stat 3, text: "{{ health }}", at: [42.0, 71.9, 15, 5.3], size: 12, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: stat 3 label, text: Health, at: [42.0, 76.6, 15, 2.8], size: 6, color: on_foot, align: center, valign: middle, when: health is not none}
  - {name: footer, text: "{{ set_title }}", at: [5, 82.2, 53.5, 3.4], size: 6.5, color: on_band, align: center, valign: middle}
