game: heroscape
custom:
  hex size: {fields: {text: text}}
hex_size: [{name: Wide Tile, text: Holds two figures.}]
