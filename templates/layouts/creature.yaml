# Creature: A large picture, a cost, and two numbers in circles at the foot.
size: poker
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: window, shape: rectangle, at: [4, 4, 55.5, 41], fill: wash, radius: 3}
  - {name: halo, shape: circle, at: [15.75, 6.5, 32, 32], fill: white, opacity: 0.55}
  - {name: initial ring, shape: circle, at: [17.75, 8.5, 28, 28], stroke: main, stroke_width: 0.6, when: not art}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [19.75, 10, 24, 24], size: 52, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", at: [4, 4, 55.5, 38], radius: 3, when: "art and '.' in art and 'cutout' not in art"}
  # An emoji or a cut-out stands clear of the edges.
  - {name: figure, picture: "{{ art }}", at: [15, 6.5, 33.5, 32], fit: contain, when: "art and ('.' not in art or 'cutout' in art)"}
  - {name: panel, shape: rectangle, at: [4, 44, 55.5, 36.5], fill: tint, radius: 3}
  - {name: trim, shape: rectangle, at: [4, 4, 55.5, 76.5], stroke: accent, stroke_width: 1.2, radius: 3}
  - {name: banner, shape: rectangle, at: [2.6, 40, 58.3, 8.6], fill: foot, stroke: accent, stroke_width: 1.2, radius: 1.5}
  - {name: name, text: "{{ name }}", at: [5, 40.5, 53.5, 7.4], size: 15, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: corner gem, shape: hex, at: [2.6, 2.8, 14.4, 12.5], fill: white, stroke: accent, stroke_width: 1.6, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [5.3, 3.6, 9, 8], size: 18, font: display, bold: true, align: center, valign: middle}
  - {name: corner label, text: Cost, at: [5.3, 11, 9, 2.8], size: 6, color: main, bold: true, align: center, valign: middle, when: cost is not none}
  - {name: subtitle, text: "{{ type }}", at: [6, 49.4, 51.5, 4], size: 8, bold: true, color: main, align: center, valign: middle}
  - {name: body, text: "{{ text }}", at: [6.5, 53.6, 50.5, 18], size: 9.5, align: center, valign: middle}
  - {name: flavor, text: "{{ flavor }}", at: [17.5, 71.8, 28.5, 8], size: 7, italic: true, color: muted, align: center, valign: middle}
  - {name: stat 1 circle, shape: circle, at: [2.6, 72.3, 14, 14], fill: foot, stroke: accent, stroke_width: 1.6, when: attack is not none}
  - {name: stat 1, text: "{{ attack }}", at: [4.6, 73.4, 10, 8], size: 19, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: stat 1 label, text: Attack, at: [4.35, 80.9, 10.5, 2.8], size: 6, color: on_foot, bold: true, align: center, valign: middle, when: attack is not none}
  - {name: stat 2 circle, shape: circle, at: [46.9, 72.3, 14, 14], fill: white, stroke: accent, stroke_width: 1.6, when: health is not none}
  - {name: stat 2, text: "{{ health }}", at: [48.9, 73.4, 10, 8], size: 19, font: display, bold: true, align: center, valign: middle}
  - {name: stat 2 label, text: Health, at: [48.65, 80.9, 10.5, 2.8], size: 6, color: main, bold: true, align: center, valign: middle, when: health is not none}
  - {name: footer, text: "{{ set_title }}", at: [17.5, 81.6, 28.5, 4], size: 6.5, color: on_band, align: center, valign: middle}
