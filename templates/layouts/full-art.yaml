# Full art: The picture fills the card, and a few words lie over it.
size: poker
boxes:
  - {name: ground, shape: rectangle, fill: wash}
  - {name: halo, shape: circle, at: [6.75, 10, 50, 50], fill: white, opacity: 0.55}
  - {name: initial ring, shape: circle, at: [9.75, 13, 44, 44], stroke: main, stroke_width: 0.8, when: not art}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [13.75, 16, 36, 36], size: 80, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", when: "art and '.' in art and 'cutout' not in art"}
  # An emoji or a cut-out stands clear of the edges.
  - {name: figure, picture: "{{ art }}", at: [7, 8, 49.5, 49], fit: contain, when: "art and ('.' not in art or 'cutout' in art)"}
  - {name: panel, shape: rectangle, at: [4, 62, 55.5, 23], fill: foot, opacity: 0.92, radius: 2.5}
  - {name: banner, shape: rectangle, at: [8, 57.6, 47.5, 8], fill: band, stroke: accent, stroke_width: 1.2, radius: 4}
  - {name: name, text: "{{ name }}", at: [11, 58.1, 41.5, 6.8], size: 14, font: display, bold: true, color: on_band, align: center, valign: middle}
  - {name: corner gem, shape: circle, at: [3.6, 3.6, 13, 13], fill: foot, stroke: accent, stroke_width: 1.6, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [5.6, 4.8, 9, 8], size: 18, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: corner label, text: Cost, at: [5.6, 12.1, 9, 2.8], size: 6, color: on_foot, bold: true, align: center, valign: middle, when: cost is not none}
  - {name: subtitle, text: "{{ type }}", at: [6, 66.2, 51.5, 3.6], size: 7, bold: true, color: on_foot, align: center, valign: middle}
  - {name: body, text: "{{ text }}", at: [6, 69.8, 51.5, "{{ 9.6 if flavor else 13.8 }}"], size: 9, color: on_foot, align: center, valign: middle}
  - {name: flavor, text: "{{ flavor }}", at: [6, 79.2, 51.5, 5.4], size: 7, italic: true, color: on_foot, align: center, valign: middle}
