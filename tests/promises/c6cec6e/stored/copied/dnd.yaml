game: dnd
use: [../games/dnd.yaml]
characters: [{from: Wenna Sedge}]
items: [{from: Eel Spear}]
reminders: [{rule: charge}, {rule: charge-odds}]
