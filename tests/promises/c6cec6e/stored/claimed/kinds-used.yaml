# The kinds arrive through `use`, and one section has the shape of a mapping of settings.
game: heroclix
use: [kinds.yaml]
symbols: {file: symbols.csv, columns: {Meaning: text}}
defaults: symbols.csv
bystanders: [{from: Gawker, name: Heckler}]
