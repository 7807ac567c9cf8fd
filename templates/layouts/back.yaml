# Back: The set's title on a sunburst.
size: poker
boxes:
  - {name: ground, shape: rectangle, fill: band}
  - {name: rays, shape: rectangle, at: [7.75, 43.95, 48, 1], fill: accent, opacity: 0.55, repeat: 12, gap: -48, rotate: "{{ index * 15 }}"}
  - {name: trim, shape: rectangle, at: [4, 4, 55.5, 80.9], stroke: accent, stroke_width: 1.4, radius: 3}
  - {name: inner trim, shape: rectangle, at: [5.5, 5.5, 52.5, 77.9], stroke: accent, stroke_width: 0.5, radius: 1.8}
  - {name: studs above, shape: rectangle, at: [25.25, 11, 2, 2], fill: accent, rotate: 45, repeat: 3, gap: 3.5}
  - {name: studs below, shape: rectangle, at: [25.25, 75.9, 2, 2], fill: accent, rotate: 45, repeat: 3, gap: 3.5}
  - {name: seal, shape: circle, at: [13.75, 26.45, 36, 36], fill: foot, stroke: accent, stroke_width: 1.6}
  - {name: title, text: "{{ set_title }}", at: [17.75, 34.45, 28, 20], size: 20, font: display, bold: true, color: on_foot, align: center, valign: middle}
