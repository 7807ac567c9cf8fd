game: heroscape
characters: heroscape-characters.csv
objects: heroscape-objects.csv
