# These spreadsheets have unused columns with names that a later release may want for a field.
game: heroclix
characters: heroclix-characters.csv
objects: heroclix-objects.csv
innocents: heroclix-innocents.csv
