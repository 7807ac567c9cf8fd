# Cost in the corner: A framed picture over the rules, with a gem for one number.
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
  - {name: panel, shape: rectangle, at: [4, 51, 55.5, 30.5], fill: tint, radius: 2}
  - {name: subtitle ribbon, shape: rectangle, at: [9, 47.4, 45.5, 5.4], fill: foot, stroke: accent, stroke_width: 0.8, radius: 2.7, when: type}
  - {name: subtitle, text: "{{ type }}", at: [11, 47.8, 41.5, 4.6], size: 8.5, bold: true, color: on_foot, align: center, valign: middle}
  - {name: body, text: "{{ text }}", at: [6, 53.8, 51.5, "{{ 19.6 if flavor else 26.4 }}"], size: 10, align: center, valign: middle}
  - {name: flavor, text: "{{ flavor }}", at: [6, 73.8, 51.5, 6.8], size: 7.5, italic: true, color: muted, align: center, valign: middle}
  - {name: footer, text: "{{ set_title }}", at: [5, 82.2, 53.5, 3.4], size: 6.5, color: on_band, align: center, valign: middle}
