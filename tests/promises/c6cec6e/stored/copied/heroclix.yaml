game: heroclix
use: [../games/heroclix.yaml]
innocents: [{from: Lamp Keeper}]
treasures: [{from: Brass Bell}]
characters: [{from: Quay Titan}]
scenarios: [{from: Low Water, innocents: [Lamp Keeper]}]
reminders: [{rule: innocents}]
