# Token: A picture in a ring, with a name and one number.
size: 1.5x1.5in
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: window, shape: circle, at: [2.55, 2.55, 33, 33], fill: wash}
  - {name: initial, text: "{{ name[:1] | upper }}", at: [11.05, 5, 16, 16], size: 36, font: display, bold: true, color: main, align: center, valign: middle, when: not art}
  - {name: art, picture: "{{ art }}", at: [9.05, 3.6, 20, 20], radius: 10}
  - {name: ring, shape: circle, at: [2.55, 2.55, 33, 33], stroke: accent, stroke_width: 1.2}
  - {name: banner, shape: rectangle, at: [3.55, 21.4, 31, 6], fill: foot, stroke: accent, stroke_width: 0.8, radius: 3}
  - {name: name, text: "{{ name }}", at: [5.55, 21.7, 27, 5.4], size: 11, font: display, bold: true, color: on_foot, align: center, valign: middle}
  - {name: corner gem, shape: circle, at: [14.8, 27, 8.5, 8.5], fill: white, stroke: accent, stroke_width: 1.2, when: cost is not none}
  - {name: corner, text: "{{ cost }}", at: [15.8, 28, 6.5, 6.2], size: 14, font: display, bold: true, align: center, valign: middle}
