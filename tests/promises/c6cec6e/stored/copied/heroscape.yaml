game: heroscape
rules: classic
use: [../games/heroscape.yaml]
characters: [{from: Old Scree}]
objects: [{from: Ore Cart}]
