game: dnd
characters: dnd-characters.csv
items: dnd-items.csv
