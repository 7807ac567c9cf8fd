# The templates beside this set were copied before the release, and still worked in it.
game: heroclix
use: [../games/heroclix.yaml]
objects: [{from: Capstan}]
characters: [{from: Quay Titan}]
reminders: [{rule: innocents}]
