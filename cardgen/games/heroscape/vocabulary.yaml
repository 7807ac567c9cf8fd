# The words that a set may use besides cardgen's own, as `meaning: word, word`.
# A model's `other_names` always stand for their field, as a key or as a column's heading.
# Its `loose_names` are everyday words, which count only where no name gives that field.

character.other_names:
  move: mve, mv, mov, movement, speed, movimiento
  range: rge, rng, alcance
  attack: atk, att, ataque
  points: pts, cost, point cost, puntos
  general: army, faction
  species: race, especie
  personality: person, personalidad
  unit: unit type, hero or squad
  name: unit name
  figures: num units, num figures, figs, squad size, number of figures, figuras
  class: clase
  rarity: rareza
  identity: secret identity, real name, identidad

character.loose_names:
  unit: type, kind, tipo, hero/squad, squad, is squad
  class: role
  rarity: uniqueness, rarity/type, unique/common
  general: valkyrie
  figures: unit size, models

target.other_names:
  life: hp, hit points, health, lives, vida
  defense: def, defensa
  size: sz, tamaño
  height: ht, hgt, altura
  name: nombre
  powers: sp, power, special, special power, special powers, ability, abilities, poderes

target.loose_names:
  size: size/height, size and height, size class, size type

object.other_names:
  hexes: hex, spaces, hexes covered, footprint, casillas
  name: object
  points: pts, cost, puntos

general.other_names:
  name: general
  color: band

settings.other_names:
  rules: ruleset, throwing

sizes:
  small: s, pequeño
  medium: m, med, mediano
  large: l, grande
  huge: h, enorme

rarities:
  unique: único
  uncommon: poco común
  common: común
  event: evento
