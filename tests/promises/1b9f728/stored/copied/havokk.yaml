game: havokk
use: [../havokk/party.yaml, ../havokk/tables.yaml]
characters: [{from: Maren Tidewell}]
encumbrance: [{from: Hard Road}]
