# Token: A picture in a ring, with a name and one number.
size: 1.5x1.5in
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: window, shape: circle, at: [2.55, 2.55, 33, 33], fill: wash}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [11.05, 5, 16, 16], size: 36, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", at: [2.55, 2.55, 33, 33], radius: 16.5, when: "art and '.' in art and 'cutout' not in art"}
  # An emoji or a cut-out stands clear of the edges.
  - {name: figure, picture: "{{ art }}", at: [10.05, 4.8, 18, 16.4], fit: contain, when: "art and ('.' not in art or 'cutout' in art)"}
  - {name: ring, shape: circle, at: [2.55, 2.55, 33, 33], stroke: accent, stroke_width: 1.2}
  - {name: banner, shape: rectangle, at: [-3.2, 21.4, 44.5, 6], fill: foot, stroke: accent, stroke_width: 0.8}
  - {name: name, text: "{{ name }}", at: [5.55, 21.7, 27, 5.4], size: 11, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: corner gem, shape: circle, at: [15.05, 28, 8, 8], fill: white, stroke: accent, stroke_width: 1.2, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [16.05, 28.9, 6, 5.8], size: 13, font: display, bold: true, align: center, valign: middle}
