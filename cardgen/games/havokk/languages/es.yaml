havokk:
  hp: PV
  vigor: Vigor
  spirit: Espíritu
  move: Mov.
  swim: Nado
  reach: Alcance
  load: Carga
  moves: Mov. $pace
  too_heavy: Imposible
  unliftable: no puede levantarlo
  full_move: Mov. total
  move_by_load: Movimiento por carga
  suggested: $title · sugerido
  loads:
    high: máximo
    middle: punto medio
    low: mínimo
  topics: {load: su carga, swim: su nado, reach: su alcance, fall: su daño por caída}
  pace:
    full: total
    none: "0"
  size:
    tiny: diminuto
    small: pequeño
    medium: mediano
    large: grande
    colossal: colosal
  slot:
    weapon: arma
    shield: escudo
    armor: armadura
    head: cabeza
    feet: pies
    ring: anillo
  item:
    plain: Objeto
    sized: Objeto $size
    slot: "Ranura: $slot"
    by_carrier: "Carga (%) por portador"
    body_weight: Peso corporal necesario
    or_more: $unit o más
    anyone: Para cualquier portador
    alone: Mov., solo con esto
    equipped: Equipado
    move_suggested: $title · mov. sugerido
    free_when_equipped: "**Equipado,** no añade carga."
    no_load: sin carga
    both_hands: "**A dos manos.** Suelta cualquier otra arma o escudo."
  character:
    equipped: Equipo
    carries: Lleva
    range: "**Carga** $range; cuenta el $point."
    flies: "**Vuela.** Cae si un enemigo lo derriba."
    free_swimmer: "**Nadador.** El agua no reduce su movimiento a la mitad."
    move_by_load: Mov. por carga
    suggested: sugerido
    fall: Daño por caída
    units: según la altura
  table:
    homebrew: Tabla de carga casera
    uses: Tabla de carga
    objects: Carga en %, por tamaño del objeto
    carrier: Portador
    brief: 'Suma el **$point** de cada carga. Redondea el movimiento al alza. 100\* no se puede levantar (interpretación nuestra).'
    adding: "**Suma las cargas**, cada una por su $point, y redondea el movimiento al alza. Lo equipado solo cuenta si indica un peso."
    lifting: '\*Interpretamos que un $full fijo **no se puede levantar**, y quien lo intenta no se mueve.'
    own: El **peso propio** de un objeto sustituye al de la tabla. Una masa cuenta en proporción al peso del portador.
    hands: En cada ranura cabe un objeto. Para levantar algo **a dos manos**, suelta arma y escudo.
    full: "Un $full exacto es **carga completa**: al nadar, como mucho $swim del movimiento sin carga. Con más, es imposible nadar."
  diagrams:
    you: Tú
    friend: Aliado
    foe: Enemigo
    diagonal: "**Diagonal cerrada.** No puedes colarte entre dos enemigos que se tocan por una esquina."
    elevation: "**De perfil.** Avanzar $across unidades y subir $up cuesta $total de movimiento."
    reach: Una unidad de alcance
    sight: Entre dos figuras medianas, de perfil (sugerido)
  reminders:
    movement:
      name: Movimiento
      subtitle: El Maestro del Saber decide
      move: Una acción te mueve **$units unidades**, o las de tu carta, desde tu unidad central. Acaba en un espacio libre donde quepas.
      passing: Pasa entre aliados si hay hueco. **Los enemigos bloquean**; dos que se tocan por una esquina cierran esa diagonal.
      height: Cada unidad de altura cuesta **$cost**; el terreno difícil, lo que diga el Maestro.
      flying: Anota la altura de quien **vuela** (y monturas). Tras moverse, el Maestro decide si sigue en el aire. Si lo derriban, cae. Un jinete suele poder atacar.
      swimming: "**Nadas a $half** del movimiento con carga, salvo que un rasgo te libre. Con carga completa, hasta **$laden** del normal; con más, no puedes. Redondea al alza."
      no_attacks: "**No puedes atacar nadando**, salvo que una carta lo permita."
    falling:
      name: Trepar y caer
      subtitle: Recordatorio
      climb: Para trepar **$units o más** unidades sin parar, supera el número de unidades en una prueba de **Vigor**.
      fail: Si fallas por **$by o más**, caes. Por menos, decide el Maestro del Saber.
      hanging: ¿Quedas colgando? Repite la prueba para seguir.
      damage: Daño por unidades de caída, al alza
      unhurt: sin daño
      of_hp: de PV máx.
      defeated: derrota
    size:
      name: Tamaño y alcance
      subtitle: Recordatorio
      measure: Mide el **lado más largo**, en unidades.
      treading: Los grandes y los colosales suelen pasar por encima de lo más pequeño.
      size: Tamaño
      side: Lado más largo
      up_to: hasta $n
      under: menos de $n
      from: $n o más
    sight:
      name: Línea de visión
      subtitle: Recordatorio
      line: Para ver un objetivo, la línea debe cruzar el centro de **una unidad vacía**.
      compare: Compara el obstáculo con el **mayor** entre observador y objetivo.
      spirit: "**Bloqueada:** el Maestro del Saber puede admitirla, con **$penalty** a una prueba de Espíritu."
      fate: "**Limitada:** decide el Maestro del Saber, o una prueba de **Destino**."
      blocker: Si el obstáculo es
      when_clear: Menor
      when_hindered: Igual
      when_blocked: Mayor
      clear: despejada
      hindered: limitada
      blocked: bloqueada
    encumbrance:
      name: Carga
      subtitle: Tabla estándar
