# Event: A card on its side, with the picture to the left of the rules.
size: poker landscape
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: window, shape: rectangle, at: [4, 4, 35, 55.5], fill: wash, radius: 2}
  - {name: halo, shape: circle, at: [6, 16.25, 31, 31], fill: white, opacity: 0.55}
  - {name: initial ring, shape: circle, at: [8, 18.25, 27, 27], stroke: main, stroke_width: 0.6, when: not art}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [9.5, 19.25, 24, 24], size: 50, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", at: [4, 4, 35, 55.5], radius: 2, when: "art and '.' in art and 'cutout' not in art"}
  # An emoji or a cut-out stands clear of the edges.
  - {name: figure, picture: "{{ art }}", at: [6.5, 12, 30, 41], fit: contain, when: "art and ('.' not in art or 'cutout' in art)"}
  - {name: window trim, shape: rectangle, at: [4, 4, 35, 55.5], stroke: accent, stroke_width: 1.2, radius: 2}
  - {name: corner gem, shape: circle, at: [2.8, 2.8, 13, 13], fill: white, stroke: accent, stroke_width: 2, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [4.8, 4, 9, 8], size: 18, font: display, bold: true, align: center, valign: middle}
  - {name: corner label, text: Cost, at: [4.8, 11.3, 9, 2.8], size: 6, color: main, bold: true, align: center, valign: middle, when: cost is not none}
  - {name: name, text: "{{ name }}", at: [42, 3.6, 43, 9], size: 17, font: display, bold: true, color: on_band, valign: middle}
  - {name: subtitle, text: "{{ type }}", at: [42, 12.4, 43, 4], size: 8, color: on_band, valign: middle}
  - {name: panel, shape: rectangle, at: [41.5, 17.6, 43.4, 38], fill: tint, radius: 2}
  - {name: body, text: "{{ text }}", at: [43.5, 19.2, 39.4, "{{ 25.6 if flavor else 34.8 }}"], size: 10, valign: middle}
  - {name: flavor, text: "{{ flavor }}", at: [43.5, 45.2, 39.4, 9.2], size: 7.5, italic: true, color: muted, valign: bottom}
  - {name: footer, text: "{{ set_title }}", at: [42, 56.4, 42.4, 3.4], size: 6.5, color: on_band, align: right, valign: middle}
