game: dnd
use: [../games/dnd.yaml]
items: [{from: Reed Stilts}]
characters: [{from: Leech}]
reminders: [{rule: charge}]
