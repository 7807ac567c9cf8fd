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
        que empiece con Leadership. En partidas normales es raro pasar de $most.
      mix: Usa los mismos de cada Evasión; los que sobren, uno a cada una de las más altas.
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
        **Ningún ataque a distancia** ni línea de tiro alcanza al captor; tampoco Outwit ni
        Perplex. Un Tirador sí puede dispararle.
      protector: El héroe que lo recoge es su **Protector** y no obtiene esa cobertura.
      rescue: >-
        Si el captor sufre **un impacto o daño**, aunque sea 0, lo suelta en la casilla adyacente
        que elija el rival.
      release: >-
        **Soltarlo** es gratis, en cualquier momento. Ese equipo no puede retomarlo este turno ni
        en su siguiente.
    carry:
      name: Transportar
      subtitle: Recordatorio · reglas de 2017
      pick: >-
        **Elige** a $n aliado adyacente y más pequeño que no sea Vehículo ni lleve un objeto.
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
        *Las acciones de Destruir y de Objeto se combinan con Charge y Running Shot, pero con
        pocos poderes más.*
      no_vehicles: Todos salvo los Vehículos
      pick_up: >-
        **Recoger objeto.** Una vez por movimiento, toma o deja un objeto ligero en tu camino o
        junto a él. Uno pesado exige Super Strength.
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
    centre: Línea central
    reach: Máximo de casillas al centro
    who: Quién coloca, como máximo
    figures:
      one: $n figura
      other: $n figuras
    objects:
      one: $n Objeto cedido
      other: $n Objetos cedidos
    leaders: $n Leadership
    team: Equipo $n
    nobody: No se coloca ningún Inocente.
    cast: "**Evasión $evasion:** $names"
