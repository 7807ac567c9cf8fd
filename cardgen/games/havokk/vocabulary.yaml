# The words that a set may use besides cardgen's own, as `meaning: word, word`.
# A model's `other_names` always stand for their field, as a key or as a column's heading.
# Its `loose_names` are everyday words, which count only where no name gives that field.

holding.other_names:
  item: name
  count: qty, quantity

character.other_names:
  name: character
  hp: hit points, health, life, max hp, pv, puntos de vida
  move: mv, mve, movement, speed, movimiento
  vigor: vigour
  spirit: espíritu
  weight: body weight
  role: class, clase
  flies: flying, flyer, vuela
  free_swimmer: swimmer
  equipped: equipment, wears, equipo
  carries: carried, inventory, lleva
  powers: traits, abilities
  text: description

sized.other_names:
  size: sz, tamaño
  longest_side: length, side, lado más largo
  table: encumbrance, tabla
  weight: wt, mass, peso
  name: nombre
  text: texto, descripción
  powers: poderes

load_band.other_names:
  up_to: load, max
  move: speed

encumbrance.other_names:
  bands: penalties
  text: description

slots:
  weapon: arma
  shield: escudo
  armor: armadura
  head: cabeza
  feet: pies
  ring: anillo

item.other_names:
  name: item
  weight: load
  slot: equip, worn, ranura
  text: description, effect
  both_hands: two handed, 2h, a dos manos
  powers: abilities

settings.other_names:
  table: tabla
  loads: cargas
