dnd:
  roles: {hero: Héroe, monster: Monstruo}
  classes:
    fighter: Guerrero
    druid: Druida
    rogue: Pícaro
    wizard: Mago
    cleric: Clérigo
    barbarian: Bárbaro
  class_rules:
    fighter: "**Guerrero:** las espadas incluyen tu +$bonus."
    druid: "**Druida:** en el exterior, vale en diagonal y por árboles y arbustos."
    rogue: "**Pícaro:** al cargar, sin Sigilo a través de monstruos."
  types:
    item: Objeto
    weapon: Arma
    armour: Armadura
    artifact: Artefacto
    potion: Poción
    spell: Conjuro
    trap: Trampa
  stats:
    hit_points: Puntos de Golpe
    armour_class: Clase de Armadura
    move: Movimiento
    spell_points: Puntos de Conjuro
    undead: Muerto viviente
  short_stats:
    hit_points: P. Golpe
    armour_class: Armadura
    move: Movimiento
    spell_points: P. Conjuro
    undead: Expulsar
  letters: {yellow: Am, orange: N, red: R, blue: Az, purple: M}
  level: Nivel
  items: "Objetos:"
  attacks: {plain: Ataque, close: Ataque cuerpo a cuerpo, ranged: Ataque a distancia, power: Ataque poderoso}
  ranged: a distancia
  turning: "**Muerto viviente.** Lo expulsa un $die de **$n o más**."
  attack_swords: $least–$most espadas, media $mean
  outdoors_only: solo en el exterior
  die: "Dado de Carga: $faces"
  die_suggested: "Dado de Carga: $faces (sugerido)"
  item:
    spell_cost: Coste en Puntos de Conjuro
    power_attack: "Puedes tirar estos en su lugar. **Con {star} pierdes el arma.**"
    power_attack_and_special: "Puedes tirar estos en su lugar, más {special}. **Con {star} pierdes el arma.**"
    rerolls: Relanzar al cargar
    head_start: Ventaja al cargar
    legend: "% de éxito: {no} sin este objeto, {yes} con él.\nÉxito es llegar al objetivo, aunque no lo hieras."
    attack_reroll:
      one: "**Relanzar.** Puedes relanzar $n dado de ataque."
      other: "**Relanzar.** Puedes relanzar hasta $n dados de ataque."
    any_reroll:
      one: "**Relanzar.** Puedes relanzar $n dado."
      other: "**Relanzar.** Puedes relanzar hasta $n dados."
  topics:
    swords: las espadas que saca
    power_attack: su Ataque Poderoso
    turning: cómo se le expulsa
    charge: su carga
  strip:
    head_start: "Ventaja opcional: {yes} y {sword} la usan toda; herir, solo si ayuda."
    no_class_rule: No se cuenta ninguna regla de clase.
    title: Carga según la distancia
    outdoors: En el exterior
    legend: "{yes} % de éxito: llegar al objetivo, aunque no lo hieras. Medias:\n{sword} espadas si llegas, sin restar armadura; {life} PG perdidos."
    legend_even_loss: "{yes} % de éxito: llegar al objetivo, aunque no lo hieras. Medias:\n{sword} espadas si llegas, sin restar armadura; $loss PG perdidos."
    counted: con $items
    counted_outdoors: "exterior: con $items"
    none_counted: sin objetos
  wounds:
    armour: Carga contra Armadura
    best: Mejor opción de herir
    distance: desde una distancia de
    title: "% de herir, según la Clase de Armadura"
  diagrams:
    path: Con $rolls llegas. Cada tirada deja un dado.
    only_blanks: Este dado de Carga solo tiene caras vacías, y toda carga falla.
    push: "**El empujón.** Elige una de estas casillas. A trazos, las diagonales."
    before: Antes
    after: Después
    you: Tú
    foe: Objetivo
  charge:
    name: Carga
    subtitle: Como acción de movimiento
    who: Todo héroe y ciertos monstruos pueden cargar.
    declare: Grita **«¡Carga!»** a un objetivo en **línea recta y despejada**. Valen puertas abiertas.
    roll: Tira el dado de Carga, avanza y deja atrás el siguiente dado de ataque. Repite.
    arrive: Al **alcanzarlo** o dejar los $dice, ocupa su casilla y empújalo a otra adyacente, incluso en diagonal. Quien pisa una trampa la activa.
    strike: Tira esos dados, el **Especial** y el de **Expulsar muertos vivientes**. Si te queda una acción, puedes atacar; tras empujar en diagonal, solo con bastón de druida.
    classes: "**Guerrero:** +$bonus espada. **Pícaro:** sin Sigilo a través de monstruos. **Druida:** en el exterior, también en diagonal y a través de árboles y arbustos."
    blank:
      face: "{blank} Cara vacía del dado de Carga"
      effect: paras sin atacar, −$failure PG
    swords:
      face: "{sword} Daño"
      effect: espadas − Clase de Armadura
    skull:
      face: "{skull} Cada calavera"
      effect: −$skull Punto de Golpe, siempre
    star:
      face: "{star} Estrella"
      effect: el objetivo pierde su siguiente turno
  odds:
    name: Tabla de Carga
    subtitle: Sin clase ni objetos
    columns:
      distance: Dist.
      success: Éxito
      reroll: Relanzar un dado
      swords: Espadas (media)
      lost: PG perdidos
      star: Objetivo sin turno
    note: "Éxito: llegar al objetivo, aun sin herir. Su casilla cuenta. Espadas si llegas, sin restar armadura; guerrero: +$bonus (lee la armadura con $bonus menos)."
