# Kinds with names that a later release may want for a key or a section.
game: heroclix
custom:
  symbols: &plain {fields: {text: text}}
  defaults: *plain
  extend: *plain
  era: *plain
  bystanders: {shape: token, fields: {speed: whole number}}
symbols: [{name: Rune, text: "Carve a {gem} here."}]
defaults: [{name: Forfeit, text: Lose the wager.}]
extend: [{name: Ladder, text: Reach one floor higher.}]
era: [{name: Bronze Age, text: No iron yet.}]
bystanders: [{name: Gawker, speed: 3}]
