game: dnd
use: [../dnd/heroes.yaml]
characters: [{from: Maud Ironbough}]
items: [{from: Ram’s Girdle}]
reminders: [{rule: charge}, {rule: charge-odds}]
