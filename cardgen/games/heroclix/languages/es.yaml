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
  points: $n pts
  see_card: Sus reglas están en su carta.
  priced_object: $weight · $n pts
  object_damage: su daño
  treasure_card: Tesoro
  bystanders:
    bystander: Transeúnte
    autonomous: Autónomo
    speed: Velocidad
    attack: Ataque
    defense: Defensa
    damage: Daño
  # An Innocent's back. Its four lines have room for 25, 35, 28 and 20 characters.
  # `cover` and `covered` are one sentence.
  captured:
    heading: Capturado
    burden: Velocidad $speed · Pasajero:$passengers
    rescue: Libre si impactan o dañan al captor.
    cover: Solo un Tirador dispara a un
    covered: captor no Protector.
  size:
    tiny: diminuto
    standard: normal
    giant: gigante
    colossal: colosal
  diagrams:
    before: "Antes: vel. $speed − $penalty = $moved"
    after: Después
    carrier: Tú
    friend: Aliado menor
    adjacent: Adyacente
    speed_lost: "**Velocidad perdida** según cuántos lleves. Nunca es más de $most."
  reminders:
    innocents:
      name: Inocentes
      subtitle: Recordatorio · variante no oficial
      evasion: >-
        La **Evasión** es lo que mueve un Inocente, la tirada de $dice que lo impacta y su distancia
        inicial máxima a la línea que cruza el centro del mapa a lo ancho. Nada la modifica.
      how_many: >-
        **Coloca** hasta uno por Objeto que cedas (en un escenario, por figura) y otro por figura
        que empiece con Liderazgo. En partidas normales es raro pasar de $most.
      mix: En total, tantos de una Evasión como de otra; si sobran, uno más de las más altas.
      no_obstacle: No bloquean el paso ni la línea de tiro.
      moving: >-
        **Gasta una acción** para mover uno que no colocaste. No recibe fichas de acción ni pisa
        casillas con una figura o adyacentes a ella.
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
        Si el captor recibe **un impacto**, aun sin daño, o **un clic de daño**, lo suelta en la
        casilla adyacente que elija el rival.
      release: >-
        **Soltarlo** es una acción gratuita, en cualquier momento. Ese equipo no puede retomarlo
        este turno ni en el próximo suyo.
    carry:
      name: Transportar
      subtitle: Recordatorio · reglas de 2017
      pick: >-
        **Elige** $n aliado adyacente y más pequeño que no sea Vehículo ni lleve un objeto.
      move: >-
        **Muévete**, aunque sean 0 casillas, con **velocidad $each** por transportado (máximo $most)
        y sin recoger objetos.
      place: >-
        **Colócalo** a tu lado: este turno él no hace acciones con coste. ¿No cabe? Se queda atrás y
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
        **Destruir de CERCA.** Con **daño $damage o más**, destruye un muro o una casilla de terreno
        bloqueante adyacentes, o un objeto en tu casilla o junto a ella. No es un ataque.
      range_destroy: >-
        **Destruir a DISTANCIA.** Lo mismo, dentro de tu alcance (si no es 0) y línea de tiro.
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
        **Objeto a DISTANCIA.** Ataca a un objetivo, hasta **$range casillas** o tu alcance si es
        mayor. El objeto que llevas se destruye.
      hide: >-
        **Esconderse** ($sizes). Al acabar tu turno, puedes volver terreno difícil la casilla que
        compartes con un objeto pesado, hasta tu próximo turno o hasta que falte uno de los dos.
      damage: Daño
      swung: De CERCA
      thrown: A DISTANCIA, fijo
  scenarios:
    mode:
      scenario: Escenario
      regular: Partida normal
    innocents: Inocentes
    place: Coloca
    reach: Máx. de casillas a la línea central
    who: Quién coloca, como máximo
    figures:
      one: $n figura
      other: $n figuras
    objects:
      one: $n Objeto
      other: $n Objetos
    leaders: $n Liderazgo
    team: Equipo $n
    points: $n puntos por equipo
    heroic: Sus captores son Protectores, y se les puede disparar.
    nobody: No se coloca ningún Inocente.
    at_least: al menos $points
    gives_up: Renuncia a $objects
    placing: estas cifras
    bands: Dónde empiezan los Inocentes
    rows: en las filas $first a $last
    places:
      one: Coloca hasta $n Inocente ($why)
      other: Coloca hasta $n Inocentes ($why)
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
    dial_side: Dial de combate
    starts: Líneas de inicio
    start: $points pts en el clic $click
    cost: $name (+$n pts)
    grants: Otorga $powers.
    clicks:
      one: clic $list
      other: clics $list
    click: Clic
    row:
      speed: Velocidad
      attack: Ataque
      defense: Defensa
      damage: Daño
    derived:
      carrying: Lleva a $n
      captor: Con Inocente
      speed_is: Velocidad $speeds.
      when_carrying: llevando a $n
      when_captor: con un Inocente
      carry_costs:
        one: Llevarlo resta $each de velocidad.
        other: Cada uno resta $each de velocidad, $most como mucho.
      captor_costs: Un Inocente resta $n de velocidad.
      carries_nobody: No lleva a nadie.
      carries_tiny:
        one: Lleva a $n aliado diminuto.
        other: Lleva a $n aliados diminutos.
      carries_smaller:
        one: Lleva a $n aliado más pequeño.
        other: Lleva a $n aliados más pequeños.
      carries_tiny_or_equal:
        one: Lleva a $n aliado diminuto que no vuele.
        other: Lleva a $n aliados diminutos que no vuelen.
      carries_smaller_or_equal:
        one: Lleva a $n aliado más pequeño, o de su tamaño si no vuela.
        other: Lleva a $n aliados más pequeños, o de su tamaño si no vuelan.
      light:
        label: Objeto ligero
        deals: Su golpe con un objeto ligero hace $n de daño.
        adds: Un objeto ligero suma $n al daño del golpe.
        throws: Lanza un objeto ligero a $range casillas con daño $light.
      heavy:
        label: Objeto pesado
        deals: Su golpe con un objeto pesado hace $n de daño.
        adds: Un objeto pesado suma $n, $when.
        throws: Lanza un objeto a $range casillas con daño $light, o $heavy si es pesado.
      destroys: Destruye terreno y objetos $when.
      never_destroys: Su daño no destruye terreno ni objetos.
      may_change: Un poder puede cambiar $what.
      topics:
        carrying: cómo lleva a otros
        objects: su uso de objetos
        destroying: lo que destruye
      always: en todos los clics
      on_clicks:
        one: en el clic $list
        other: en los clics $list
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
      flight: Vuelo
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
