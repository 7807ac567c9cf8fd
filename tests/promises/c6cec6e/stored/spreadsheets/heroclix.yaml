game: heroclix
characters: dials.csv
innocents: utf-16.tsv
scenarios: bars.csv
