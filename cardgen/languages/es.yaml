# Every label and generated sentence, in Spanish. A phrase takes its numbers as $name.
shared:
  language_names: Spanish, Español, Castellano
  decimal_mark: ","
  percent: "$n\u00a0%"
  either: $first o $last
  both: $first y $last
  # "siete u ocho", "7 u 8", "pequeño e invisible", but "fuego y hielo".
  either_variant: $first u $last
  either_variant_before: 'h?[oó]|8|11(?!\d)'
  both_variant: $first e $last
  both_variant_before: 'h?[ií](?![aeoáéó])'
  continued: continuación
  continues: sigue
  reminder: Recordatorio
sheet:
  print_at: Imprime al 100 %, sin «ajustar a la página»
  flip_long: Imprime al 100 %, a doble cara · **voltea por el borde largo**
  flip_short: Imprime al 100 %, a doble cara · **voltea por el borde corto**
  fold: Imprime al 100 % · **dobla por los trazos**, pega y recorta
  calibration:
    title: Alinea los reversos
    front: Anverso
    back: Reverso
    print_long: Imprime las dos páginas en una hoja de papel fino, al 100 %, volteando por el **borde largo**.
    print_short: Imprime las dos páginas en una hoja de papel fino, al 100 %, volteando por el **borde corto**.
    hold: Pon la hoja al trasluz, con el reverso hacia ti y su texto derecho.
    read: Se transparentan las dos líneas del anverso. En cada escala, busca el trazo que cae justo sobre la línea y anota su número.
    use: "Genera las hojas con esos números, primero X:"
    add: "Esta hoja ya está desplazada $offset. Si las dos escalas marcan 0, conserva ese valor. Si no, súmale las lecturas:"
    units: Los números son milímetros. X mueve los reversos a la derecha e Y los mueve hacia arriba.

cutting:
  # The README.txt beside cut files. The size of each page's cuts follows it.
  steps: |
    Papel: $paper. Corta una hoja y mide una pieza antes de imprimir el resto.

    Cricut Design Space
    1. Carga el PNG de una página como imagen de Imprimir y luego cortar. No borres nada.
    2. Ajusta su ancho a la cifra de abajo: Design Space adivina el tamaño de los archivos.
    3. Imprime desde Design Space con el sangrado activado. El programa añade sus propias marcas.

    Silhouette Studio
    1. Imprime el PDF al 100 %, sin «ajustar a la página». Lleva sangrado y marcas de registro.
    2. Abre el SVG o el DXF de una página, comprueba su tamaño y céntralo en la página vertical.
    3. Activa tres marcas de registro: margen $inset mm, largo $length mm, grosor $thickness mm.

    Ancho x alto de los cortes
heroclix:
  # A token's label has room for 14 characters.
  evasion: Evasión
  weight:
    light: Ligero
    heavy: Pesado
  object:
    light: Objeto ligero
    heavy: Objeto pesado
  treasure:
    light: Pts · Ligero
    heavy: Pts · Pesado
  # An Innocent's back. Each rule is one line, with room for 20, 32, 28 and 18 characters.
  captured:
    heading: Capturado
    speed: "Captor: velocidad $speed"
    cover: No se le ataca a distancia
    rescue: Impacto o daño lo liberan
    carry: Pasajero:$passengers
  size:
    tiny: diminuto
    standard: normal
    giant: gigante
    colossal: colosal
  reminders:
    innocents:
      name: Inocentes
      subtitle: Recordatorio · variante no oficial
      evasion: >-
        La **Evasión** es lo que mueve un Inocente, la tirada de $dice que lo impacta y su
        distancia inicial máxima a la línea central. Nada la modifica.
      how_many: >-
        **Coloca** hasta uno por Objeto que cedas (en un escenario, por figura) y otro por figura
        que empiece con Liderazgo. En partidas normales es raro pasar de $most.
      mix: Pon tantos de una Evasión como de otra; si sobran, uno más de las más altas.
      no_obstacle: No bloquean el paso ni la línea de tiro.
      moving: >-
        **Moverlo** cuesta una acción; quien lo colocó no puede. No recibe fichas de acción ni
        pisa casillas con una figura o adyacentes a ella.
      chance: Prob. de captura
      captors: Captores y Protectores
      capture: >-
        **Captúralo** con un ataque cuerpo a cuerpo que saque su Evasión o más, sin sumar el
        ataque. Los Vehículos no capturan.
      captor: El captor lo lleva como un Objeto, con **velocidad $speed** y Pasajero:$passengers.
      human_shield: >-
        **Ningún ataque a distancia** ni línea de tiro alcanza al captor; tampoco Burlar ni
        Desconcertar. Un Tirador sí puede dispararle.
      protector: El héroe que lo recoge es su **Protector** y no obtiene esa cobertura.
      rescue: >-
        Si el captor sufre **un impacto o daño**, aunque sea 0, lo suelta en la casilla adyacente
        que elija el rival.
      release: >-
        **Soltarlo** es gratis, en cualquier momento. Ese equipo no puede retomarlo este turno ni
        en el próximo suyo.
    carry:
      name: Transportar
      subtitle: Recordatorio · reglas de 2017
      pick: >-
        **Elige** $n aliado adyacente y más pequeño que no sea Vehículo ni lleve un objeto.
      move: >-
        **Muévete**, aunque sean 0 casillas, con **velocidad $each** por transportado (máximo
        $most). No puedes recoger objetos.
      place: >-
        **Colócalo** adyacente: este turno no hace acciones con coste. ¿No cabe? Se queda atrás y
        pierdes la velocidad igualmente.
      passenger: >-
        **Pasajero:X** lleva hasta X, diminutos incluidos: menores, o de igual tamaño sin {wing}.
        Vale la X mayor, pero Pasajero:$none impide transportar.
      symbols: Qué da Pasajero
      wing: "{wing} Símbolo de ala"
      wing_gives: Vuelo, Pasajero:$n
      older: Antiguo Transportar
      older_gives: Pasajero:$n, o el indicado
      holding: Llevar un objeto
      holding_gives: Pasajero:$n
    abilities:
      name: Habilidades inherentes
      subtitle: Recordatorio · reglas de 2017
      everyone: Todos los personajes
      move: "**MOVER.** Mueve hasta tu velocidad."
      close: "**CERCA.** Ataca cuerpo a cuerpo."
      range: "**DISTANCIA.** Ataca a distancia."
      carry: >-
        **Transporte básico.** Lleva a un aliado adyacente y más pequeño, con velocidad $speed.
      close_destroy: >-
        **Destruir de CERCA.** Con **daño $damage o más**, destruye terreno bloqueante adyacente,
        o un objeto en tu casilla o junto a ella. No es un ataque.
      range_destroy: >-
        **Destruir a DISTANCIA.** Lo mismo, dentro de tu alcance y línea de tiro.
      combining: >-
        *Las acciones de Destruir y de Objeto se combinan con Carga y Disparo a la Carrera, pero con
        pocos poderes más.*
      no_vehicles: Todos salvo los Vehículos
      pick_up: >-
        **Recoger objeto.** Una vez por movimiento, toma o deja un objeto ligero en tu camino o
        junto a él. Uno pesado exige Superfuerza.
      close_object: >-
        **Objeto de CERCA.** Ataca cuerpo a cuerpo con el objeto que llevas, que se destruye.
      range_object: >-
        **Objeto a DISTANCIA.** Lánzalo a un objetivo, hasta **$range casillas** o tu alcance si es
        mayor. Se destruye.
      hide: >-
        **Esconderse** ($sizes). Al acabar tu turno, puedes volver terreno difícil la casilla que
        compartes con un objeto pesado, hasta tu próximo turno o hasta que falte uno de los dos.
      damage: Daño
      swung: De CERCA
      thrown: A DISTANCIA
  scenarios:
    mode:
      scenario: Escenario
      regular: Partida normal
    innocents: Inocentes
    place: Coloca
    reach: Casillas desde la línea central
    who: Quién coloca, como máximo
    figures:
      one: $n figura
      other: $n figuras
    objects:
      one: $n Objeto
      other: $n Objetos
    leaders: $n Liderazgo
    team: Equipo $n
    nobody: No se coloca ningún Inocente.
  characters:
    points: Puntos
    pts: pts
    ko: KO
    character: Personaje
    vehicle: Vehículo
    range: Alcance $n
    targets:
      one: $n objetivo
      other: $n objetivos
    flight: Vuelo
    dolphin: Nadador
    indomitable: Indomable
    sharpshooter: Tirador
    passenger: Pasajero:$n
    team_abilities: Equipo
    improved_movement: Movimiento mejorado
    improved_targeting: Puntería mejorada
    keywords: Palabras clave
    starts: Líneas de inicio
    start: $points pts en el clic $click
    cost: $name (+$n pts)
    grants: Otorga $powers.
    clicks:
      one: clic $list
      other: clics $list
    every_click: siempre
    never: nunca
    carries: Lleva a $n ($sizes)
    carries_up_to: Lleva a $n, hasta $size
    wingless: $size sin alas
    carries_label: Lleva
    nobody: a nadie
    captor: Con un Inocente
    destroys: Destruye terreno
    light: Objeto ligero
    heavy: Pesado, $clicks
    heavy_always: Objeto pesado
    object_attacks: golpe +$bonus, lanzado $damage
    at_range: $attacks, alcance $range
    terrain:
      hindering: terreno difícil
      elevated: terreno elevado
      blocking: obstáculos
      water: agua
      characters: personajes
      indoor-blocking: obstáculos interiores
      outdoor-blocking: obstáculos exteriores
      destroy-blocking: destruye obstáculos
    power:
      stop: STOP
      flurry: Ráfaga
      blades-claws-fangs: Cuchillas/Garras/Colmillos
      super-senses: Supersentidos
      ranged-combat-expert: Experto a Distancia
      leap-climb: Saltar/Trepar
      energy-explosion: Explosión de Energía
      toughness: Dureza
      battle-fury: Furia de Batalla
      phasing-teleport: Fase/Teletransporte
      pulse-wave: Onda de Pulso
      defend: Defender
      support: Apoyo
      earthbound-neutralized: En Tierra/Neutralizado
      quake: Terremoto
      combat-reflexes: Reflejos de Combate
      exploit-weakness: Explotar Debilidad
      charge: Carga
      super-strength: Superfuerza
      energy-shield-deflection: Escudo de Energía/Desvío
      enhancement: Mejora
      mind-control: Control Mental
      incapacitate: Incapacitar
      barrier: Barrera
      probability-control: Control de Probabilidad
      plasticity: Plasticidad
      penetrating-psychic-blast: Rayo Penetrante/Psíquico
      mastermind: Mente Maestra
      shape-change: Cambio de Forma
      force-blast: Golpe de Fuerza
      smoke-cloud: Nube de Humo
      willpower: Voluntad
      close-combat-expert: Experto Cuerpo a Cuerpo
      sidestep: Paso Lateral
      precision-strike: Golpe Preciso
      invincible: Invencible
      empower: Potenciar
      hypersonic-speed: Velocidad Hipersónica
      poison: Veneno
      impervious: Impenetrable
      perplex: Desconcertar
      stealth: Sigilo
      steal-energy: Robar Energía
      regeneration: Regeneración
      outwit: Burlar
      running-shot: Disparo a la Carrera
      telekinesis: Telequinesis
      invulnerability: Invulnerabilidad
      leadership: Liderazgo
heroscape:
  stat:
    life: Vida
    move: Mov.
    range: Alcance
    attack: Ataque
    defense: Defensa
    points: Puntos
    throw_range: Alcance
    throw_dice: Dados de ataque
  size:
    small: Pequeño
    medium: Mediano
    large: Grande
    huge: Enorme
  height: Altura $n
  hexes:
    one: $n casilla
    other: $n casillas
  hero:
    any: Héroe
    unique: Héroe único
    uncommon: Héroe poco común
    common: Héroe común
  squad:
    any: Escuadra
    unique: Escuadra única
    uncommon: Escuadra poco común
    common: Escuadra común
    of: $squad de $n
  throws:
    strong: Con Superfuerza
    dice: Dados
    life_left: la vida que le quede al objeto
    anyone: Lanza un objeto $size
    range: alcance $n
  track:
    plain: Vida restante · tacha una por herida
    with_dice: Vida restante y sus dados de ataque
  object:
    kind: Destructible
    throwing: Lanzamiento
    fixed: No se puede lanzar
    no_size: no tiene tamaño
    too_big: demasiado grande
    hits: Golpea
    suffers: Sufre
    wounded: 1 herida por calavera (media $mean)
    defends: el ataque, y se defiende
    anyone: Sin Superfuerza
    lands: Cae en
    one_level: $n casillas de un mismo nivel
  casual:
    name: Reglas casuales
    hits: al defensor
    steps:
      who: Como **ataque especial**, una figura con **Superfuerza** elige un objeto adyacente y desocupado.
      lands: Elige un defensor dentro del alcance y coloca el objeto a su lado.
      attack: Tira los dados que indique su tamaño. El defensor se defiende como siempre.
      after: El objeto sufre **1 herida por cada {skull}**.
  classic:
    name: Reglas clásicas
    hits: a toda figura adyacente
    steps:
      who: Una vez, justo **antes o después de su turno**, una figura no trabada con **Superfuerza** elige un objeto adyacente y desocupado.
      lands: Ponlo en una casilla vacía a su alcance.
      attack: Tira **1 dado por cada vida que le quede**. No es un ataque normal ni especial.
      after: El objeto y cada figura adyacente, incluso quien lanza, se defienden por separado. La ventaja de altura se mide con el objeto.
  draft:
    name: Reglas provisionales
    hits: a figuras y objetos adyacentes
    steps:
      who: Una vez, **tras su turno**, una figura no trabada elige un objeto adyacente y desocupado. La primera fila exige **Superfuerza**.
      lands: Ponlo en una casilla vacía a su alcance, a la vista y en terreno llano.
      attack: Tira **1 dado por cada vida que le quede**. No es un ataque normal ni especial.
      after: El objeto y cada figura u objeto adyacente, incluso quien lanza, se defienden por separado.
  reminders:
    throwing:
      name: Lanzamiento
      subtitle: Recordatorio · objetos
      anyone: Todos
      several_hexes: Si ocupa varias casillas, cae en un solo nivel y ninguna parte supera el alcance.
    objects:
      name: Objetos destructibles
      subtitle: Recordatorio · atacar el escenario
      points:
        swords: Un objeto se ataca igual que una figura.
        shield: Cualquier otro jugador tira su **defensa**.
        life: Retíralo cuando sus heridas igualen su **vida**.
        "no": Nada lo destruye de forma automática.
        throw: Para lanzarlo, debe tener **tamaño** y estar desocupado y adyacente a quien lo lanza.
      die: El dado de combate
      faces:
        skull: "{skull} Calavera"
        shield: "{shield} Escudo"
        blank: "{blank} Cara vacía"
      share: $n de $sides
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
havokk:
  hp: PV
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
    flies: "**Vuela.** Cae si un enemigo lo derriba."
    free_swimmer: "**Nada bien.** El agua no le resta movimiento."
    move_by_load: Mov. por carga
    suggested: sugerido
    fall: Daño por caída
    units: según la altura
  table:
    homebrew: Tabla de carga casera
    uses: Tabla de carga
    objects: Carga en %, por tamaño del objeto
    carrier: Portador
    brief: Suma el **máximo** de cada carga. Redondea el movimiento al alza. {no} no se puede levantar.
    adding: "**Suma las cargas**, cada una por su máximo, y redondea el movimiento al alza. Lo equipado solo cuenta si indica un peso."
    lifting: Un $full fijo **no se puede levantar**, y quien lo intenta no se mueve.
    own: El **peso propio** de un objeto sustituye al de la tabla. Una masa cuenta en proporción al peso del portador.
    hands: En cada ranura cabe un objeto. Para levantar algo **a dos manos**, suelta arma y escudo.
    full: Un $full exacto es **carga completa**, y se nada a $swim del movimiento. Con más, nadie nada.
  reminders:
    movement:
      name: Movimiento
      subtitle: El Maestro del Saber decide
      move: Una acción te mueve **$units unidades**, salvo que tu carta diga otra cosa. Acaba en un espacio libre donde quepas.
      passing: Atraviesa aliados. **Los enemigos bloquean.**
      height: Cada unidad de altura cuesta **$cost** de movimiento.
      flying: Anota la altura de quien **vuela**. Cae si un enemigo lo derriba.
      swimming: "**Nadas a $half** de tu movimiento sin carga, salvo que un rasgo te libre, y a **$laden** con carga completa. Redondea al alza."
      no_attacks: Nadie ataca nadando, ni con ese rasgo, salvo que una carta lo permita.
    falling:
      name: Trepar y caer
      subtitle: Recordatorio
      climb: Para trepar **$units o más** unidades, supera ese número en una prueba de **Vigor**.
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
      size: Tamaño
      side: Lado más largo
      up_to: hasta $n
      under: menos de $n
      from: $n o más
    sight:
      name: Línea de visión
      subtitle: Recordatorio
      line: La línea debe cruzar el centro de **una unidad vacía**.
      compare: Compara el obstáculo con el **mayor** entre observador y objetivo.
      spirit: El Maestro del Saber puede admitir una línea bloqueada, con **$penalty** a una prueba de Espíritu.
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
