game: havokk
use: [../games/havokk.yaml]
characters: [{from: Ansa Drover}]
encumbrance: [{from: Steep Track}]
