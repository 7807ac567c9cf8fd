# Deliberate changes to what this release gave. There are two kinds: a derived stat that misread a
# rule, and new wording for text that cardgen writes itself. A user's own words are never corrected.
#
# - set: games/havokk.yaml
#   where: characters/ansa-drover/derived/swim    # as the failing test names it
#   was: 3
#   now: 2
#   reason: Swimming takes its half from the laden move.
# - set: games/heroclix.yaml                      # leave it out for every set that has the words
#   where: tokens.pdf                             # each place in it that has these words
#   was: A hit or damage frees it
#   now: Any hit or damage frees it
#   reason: Players took it for the first hit only.

# A HeroClix character's derived numbers
- set: claimed/columns-heroclix.yaml
  where: cards.pdf
  was: Destroys terrain
  now: destroy terrain
  reason: It is part of a sentence.
- set: claimed/columns-heroclix.yaml
  where: cards.pdf
  was: '−1: 5 | −3: 3 | never | close +1, thrown 2, range 6'
  now: Speed is 5 carrying 1 and 3 | Too weak | Throws 6 squares for 2 damage
  reason: It needed a key.
- set: copied-earlier/heroclix.yaml
  where: cards.pdf
  was: Carries 1, up to standard
  now: Carries 1 smaller friend
  reason: It needed a key.
- set: copied-earlier/heroclix.yaml
  where: cards.pdf
  was: Holding an Innocent
  now: With Innocent
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: copied-earlier/heroclix.yaml
  where: cards.pdf
  was: '−1: 9 9 8 7 | −3: 7 7 6 5'
  now: 9 9 8 7 | 7 7 6 5
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: copied-earlier/heroclix.yaml
  where: cards.pdf
  was: close +1, thrown 2, range 7 | close +2, thrown 3
  now: Throws an object 7 squares for 2 damage, or 3 if heavy
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: Carries 1, up to standard
  now: Carries 1 smaller friend
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: Holding an Innocent
  now: With Innocent
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: games/heroclix.yaml
  where: cards.pdf
  was: '−1: 9 9 8 7 | −3: 7 7 6 5'
  now: 9 9 8 7 | 7 7 6 5
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: games/heroclix.yaml
  where: cards.pdf
  was: close +1, thrown 2, range 7 | close +2, thrown 3
  now: Throws an object 7 squares for 2 damage, or 3 if heavy
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: 2 wingless tiny
  now: 2 tiny friends who cannot fly
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: −2 | −3 | clicks 1–2 | close +1, thrown 2, range 6
  now: Carrying 2 | clicks 1–2 | Throws 6 squares for 2 damage
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: 1, up to wingless standard
  now: 1 smaller friend, or a non-flier of its size
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: '−1: 7 5 | never'
  now: 7 5 | Too weak
  reason: It needed a key.
- set: games/heroclix.yaml
  where: cards.pdf
  was: '−1: 8 7 7 6 6 | −3: 6 5 5 4 4'
  now: 8 7 7 6 6 | 6 5 5 4 4
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: games/spanish-heroclix.yaml
  where: cards.pdf
  was: '−1: 8 7 | −3: 6 5'
  now: 8 7 | 6 5
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: games/spanish-heroclix.yaml
  where: cards.pdf
  was: golpe +1, lanzado 2, alcance 6
  now: Lanza a 6 casillas con daño 2
  reason: It needed a key.
- set: spreadsheets/heroclix.yaml
  where: cards.pdf
  was: Holding an Innocent | Destroys terrain
  now: With Innocent | destroy terrain
  reason: A speed or damage that changes by click is a row under the dial, and a sentence if not.
- set: spreadsheets/heroclix.yaml
  where: cards.pdf
  was: '−1: 7 6 | −3: 5 4 | never | close +1, thrown 2, range 6'
  now: 7 6 | 5 4 | Too weak | Throws 6 squares for 2 damage
  reason: It needed a key.

# HeroClix and Heroscape
- where: tokens.pdf
  was: No range attacks at the captor
  now: Only Sharpshooters shoot a non-Protector captor
  reason: A Protector has no such cover, and a Sharpshooter may shoot.
- where: tokens.pdf
  was: A hit or damage frees it
  now: Freed if captor is hit or damaged
  reason: It did not say who is hit.
- where: tokens.pdf
  was: 'Captor: speed'
  now: Speed
  reason: The captor is named on the next line, and Passenger:0 needs the room.
- where: tokens.pdf
  was: No se le ataca a distancia
  now: Solo un Tirador dispara a un captor no Protector
  reason: A Protector has no such cover, and a Sharpshooter may shoot.
- where: tokens.pdf
  was: Impacto o daño lo liberan
  now: Libre si impactan o dañan al captor
  reason: It did not say who is hit.
- where: tokens.pdf
  was: 'Captor: velocidad'
  now: Velocidad
  reason: The captor is named on the next line, and Pasajero:0 needs the room.
- where: cards.pdf
  was: Use equal numbers
  now: The map gets equal numbers
  reason: The numbers are equal over the board, not for each player.
- where: cards.pdf
  was: Moves and lines of fire pass freely
  now: They block no move or line of fire
  reason: It did not say what they pass.
- where: cards.pdf
  was: Moving one costs an action; whoever placed it may not
  now: Spend an action to move one that you did not place
  reason: It did not say what the one who placed it may not do.
- where: cards.pdf
  was: of the opponent’s choice
  now: that the opponent picks
  reason: Plainer, in a sentence that grew.
- where: cards.pdf
  was: You cannot pick up an object
  now: and pick up no object on the way
  reason: The ban holds for that move only.
- where: cards.pdf
  was: Place it adjacent
  now: Place the friend adjacent
  reason: It followed a sentence about an object.
- where: cards.pdf
  was: Throw it at one target
  now: Make a range attack on one target
  reason: The throw is a range attack.
- where: cards.pdf
  was: or either leaves
  now: or one of you is gone
  reason: Hide also ends when the object is destroyed.
- where: cards.pdf
  was: Place it in range on an empty space, in clear sight and on even ground
  now: Put it on an empty space in range, in clear sight
  reason: Only an object of several hexes needs even ground.
- where: cards.pdf
  was: lands on one level, with no part beyond the range
  now: one level, all within range of where it stood
  reason: The range is measured from the object, not from the thrower.
- where: cards.pdf
  was: Place it on any empty space
  now: Place the object on any empty space
  reason: The figure was named just before.
- where: cards.pdf
  was: 1 die for each life it has left. This is neither a normal nor a special attack
  now: 'once for all: 1 die per life the object has left. No power or glyph for normal or special
    attacks applies'
  reason: It left out that one roll serves for all, and what follows from the kind of attack.
- where: cards.pdf
  was: It and each figure
  now: The object and each figure
  reason: It did not say what defends.
- where: cards.pdf
  was: Reglas casuales
  now: Reglas informales
  reason: Casual means by chance in Spanish.
- where: cards.pdf
  was: herida por calavera
  now: herida por
  reason: The skull prints as its symbol, which leaves room to say that the object is wounded.
- where: cards.pdf
  was: el objeto a su lado
  now: el objeto junto a él
  reason: It could mean beside the thrower.
- where: cards.pdf
  was: que indique su tamaño
  now: según el tamaño del objeto
  reason: It could mean the size of a figure.
- where: cards.pdf
  was: ninguna parte supera el alcance
  now: entero dentro del alcance, medido desde donde estaba
  reason: The range is measured from the object, not from the thrower.
- where: cards.pdf
  was: hit or damaged
  now: hit, or takes a click of damage
  reason: Only a hit releases an Innocent when it deals no damage.
- where: cards.pdf
  was: longer. It is
  now: longer. The held object is
  reason: It read as if the target were destroyed.
- where: cards.pdf
  was: Hits | It takes
  now: Its landing hits | This object
  reason: It read as if the defender took the wounds.
- where: cards.pdf
  was: 1 wound a skull
  now: takes 1 wound per
  reason: The skull prints as its symbol, which leaves room to say who is wounded.
- where: cards.pdf
  was: the attack too
  now: is attacked too
  reason: It follows its new label.
- set: games/heroscape-draft.yml
  where: cards.pdf
  was: hexes of one level
  now: hexes of even ground
  reason: Under draft an object of several hexes needs even ground.
- set: claimed/kinds-havokk.yaml
  where: characters/porter/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: copied/havokk.yaml
  where: characters/ansa-drover/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: games/havokk.yaml
  where: characters/ansa-drover/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: spreadsheets/havokk.yaml
  where: characters/tamsin/derived/swim
  was: 3
  now: 2
  reason: Swimming takes its half from the move under load.
- set: copied-earlier/dnd.yaml
  where: cards.pdf
  was: swords, mean
  now: swords, average
  reason: Players know a mean as an average.
- set: copied-earlier/dnd.yaml
  where: cards.pdf
  was: Traps go off for both
  now: Whoever enters a trap sets it off
  reason: Only the figure that enters a trap sets it off.
- set: copied-earlier/dnd.yaml
  where: cards.pdf
  was: An attack action may follow, unless you pushed diagonally and have no
  now: If you have an action left, you may then attack; after a diagonal push, only with a
  reason: The attack needs an action.
- set: copied-earlier/dnd.yaml
  where: cards.pdf
  was: stop and lose 1 HP damage, less Armour Class
  now: stop, no attack, lose 1 HP Damage − Armour Class
  reason: A failed charge has no attack, and armour comes off the swords.
- set: copied/dnd.yaml
  where: cards.pdf
  was: mean swords if so mean HP lost
  now: Avg. swords on success Avg. HP lost
  reason: It did not say what the swords depend on.
- set: copied/dnd.yaml
  where: cards.pdf
  was: Mean swords Mean HP
  now: Avg. swords Avg. HP
  reason: Players know a mean as an average.
- set: copied/dnd.yaml
  where: cards.pdf
  was: swords, mean
  now: swords, average
  reason: Players know a mean as an average.
- set: copied/dnd.yaml
  where: cards.pdf
  was: Y O R B
  now: Y O R P
  reason: A die that was written as purple prints purple.
- set: copied/dnd.yaml
  where: cards.pdf
  was: Traps go off for both
  now: Whoever enters a trap sets it off
  reason: Only the figure that enters a trap sets it off.
- set: copied/dnd.yaml
  where: cards.pdf
  was: An attack action may follow, unless you pushed diagonally and have no
  now: If you have an action left, you may then attack; after a diagonal push, only with a
  reason: The attack needs an action.
- set: copied/dnd.yaml
  where: cards.pdf
  was: stop and lose 1 HP damage, less Armour Class
  now: stop, no attack, lose 1 HP Damage − Armour Class
  reason: A failed charge has no attack, and armour comes off the swords.
- set: games/dnd.yaml
  where: cards.pdf
  was: mean swords if so mean HP lost
  now: Avg. swords on success Avg. HP lost
  reason: It did not say what the swords depend on.
- set: games/dnd.yaml
  where: cards.pdf
  was: Mean swords Mean HP
  now: Avg. swords Avg. HP
  reason: Players know a mean as an average.
- set: games/dnd.yaml
  where: cards.pdf
  was: swords, mean
  now: swords, average
  reason: Players know a mean as an average.
- set: games/dnd.yaml
  where: cards.pdf
  was: Y O R B
  now: Y O R P
  reason: A die that was written as purple prints purple.
- set: games/dnd.yaml
  where: cards.pdf
  was: Traps go off for both
  now: Whoever enters a trap sets it off
  reason: Only the figure that enters a trap sets it off.
- set: games/dnd.yaml
  where: cards.pdf
  was: An attack action may follow, unless you pushed diagonally and have no
  now: If you have an action left, you may then attack; after a diagonal push, only with a
  reason: The attack needs an action.
- set: games/dnd.yaml
  where: cards.pdf
  was: stop and lose 1 HP damage, less Armour Class
  now: stop, no attack, lose 1 HP Damage − Armour Class
  reason: A failed charge has no attack, and armour comes off the swords.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: REPETICIONES AL CARGAR
  now: Relanzar al cargar
  reason: The source's term.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: al aire libre
  now: en el exterior
  reason: The source's term.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: En vez de una acción de mover
  now: Como acción de movimiento
  reason: The source's term.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: Calaveras
  now: Cada calavera
  reason: Each skull counts.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: PG cada una
  now: PG
  reason: Its label says that each skull counts.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: o en diagonal. Las trampas saltan para ambos
  now: incluso en diagonal. Quien pisa una trampa la activa
  reason: Only the figure that enters a trap sets it off.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: Luego puedes atacar si no empujaste en diagonal, o con
  now: Si te queda una acción, puedes atacar; tras empujar en diagonal, solo con
  reason: The attack needs an action.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: Sigilo entre monstruos
  now: Sigilo a través de monstruos
  reason: The source's term.
- set: games/spanish-dnd.yaml
  where: cards.pdf
  was: y entre árboles
  now: y a través de árboles
  reason: The source's term.
- set: games/havokk.yaml
  where: cards.pdf
  was: Pass through friends
  now: Pass friends where there is room
  reason: One passes friends only where a space is free.
- set: games/havokk.yaml
  where: cards.pdf
  was: Track a flyer’s height. It falls if a foe forces it down
  now: Track flyers’ height, mounts too. Forced down, it falls
  reason: It left out mounts.
- set: games/havokk.yaml
  where: cards.pdf
  was: your unloaded move unless a trait frees you, and at ¼ with a full load
  now: "your move under load, unless a trait frees you. Full load: at most ¼ of unloaded move"
  reason: Swimming takes its half from the move under load.
- set: games/havokk.yaml
  where: cards.pdf
  was: No swimmer attacks, even a freed one
  now: You cannot attack while swimming
  reason: It read as if a swimmer could never attack.
- set: games/havokk.yaml
  where: cards.pdf
  was: units, make a Vigor check above the number of units
  now: units without stopping, roll above the number of units on a Vigor check
  reason: Only an unbroken climb needs the check.
- set: games/havokk.yaml
  where: cards.pdf
  was: rules on less
  now: rules on a smaller miss
  reason: It did not say less of what.
- set: games/havokk.yaml
  where: cards.pdf
  was: Measure the longest side
  now: Size goes by the longest side
  reason: It did not say what the side decides.
- set: games/havokk.yaml
  where: cards.pdf
  was: may allow a blocked view
  now: may still allow it
  reason: Blocked and hindered views have a line each.
