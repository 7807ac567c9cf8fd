game: heroscape
rules: draft
use: [heroscape.yaml]
look: {size: poker landscape}
characters: [{from: old-scree}]
objects: [{from: ORE CART, size: small}]
reminders: [{rule: throwing}]
