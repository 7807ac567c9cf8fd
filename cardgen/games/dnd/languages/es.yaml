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
    druid: "**Druida:** al aire libre, vale en diagonal y por árboles y arbustos."
    rogue: "**Pícaro:** al cargar no atraviesas monstruos con Sigilo."
  types:
    item: Objeto
    weapon: Arma
    armour: Armadura
    artifact: Artefacto
    potion: Poción
    spell: Conjuro
  stats:
    hit_points: Puntos de Golpe
    armour_class: Clase de Armadura
    move: Movimiento
    spell_points: Conjuros
  short_stats:
    hit_points: P. de Golpe
    armour_class: Armadura
    move: Movimiento
    spell_points: Conjuros
  letters: {yellow: Am, orange: N, red: R, blue: Az}
  level: Nivel
  items: "Objetos:"
  attack: Ataque
  attack_swords: $least–$most espadas, media $mean
  outdoors_only: solo al aire libre
  die: "Dado de Carga: $faces"
  die_suggested: "Dado de Carga: $faces (sugerido)"
  item:
    rerolls: Repeticiones al cargar
    head_start: Ventaja al cargar
    legend: "% de éxito: {no} sin este objeto, {yes} con él"
  strip:
    title: Carga según la distancia
    outdoors: Al aire libre
    legend: "{yes} % de éxito · medias: {sword} espadas si llegas, {life} PG perdidos"
    legend_even_loss: "{yes} % de éxito · medias: {sword} espadas si llegas, $loss PG perdidos"
  charge:
    name: Carga
    subtitle: En vez de una acción de mover
    declare: Grita **«¡Carga!»** a un objetivo en **línea recta y despejada**. Valen puertas abiertas.
    roll: "Tira el dado de Carga, avanza y deja el siguiente dado de ataque. Repite."
    arrive: Al **alcanzarlo** o dejar los $dice, ocupa su casilla y empújalo a otra adyacente o en diagonal. Las trampas saltan para ambos.
    strike: Tira esos dados, el **Especial** y el de **Expulsar muertos vivientes**. Luego puedes atacar si no empujaste en diagonal, o con bastón de druida.
    classes: "**Guerrero:** +$bonus espada. **Pícaro:** sin Sigilo entre monstruos. **Druida:** al aire libre, también en diagonal y entre árboles y arbustos."
    blank:
      face: "{blank} Cara vacía"
      effect: paras, −$failure Punto de Golpe
    swords:
      face: "{sword} Espadas"
      effect: daño − Clase de Armadura
    skull:
      face: "{skull} Calaveras"
      effect: −$skull PG cada una, siempre
    star:
      face: "{star} Estrella"
      effect: el objetivo pierde su turno
  odds:
    name: Tabla de Carga
    subtitle: Sin clase ni objetos
    columns:
      distance: Dist.
      success: Éxito
      reroll: Si repites un dado
      swords: Espadas (media)
      lost: PG perdidos
      star: Objetivo sin turno
    note: La distancia incluye la casilla del objetivo. Espadas si hay éxito, sin restar la Clase de Armadura; un guerrero suma $bonus.
