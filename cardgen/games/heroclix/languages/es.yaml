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
  powers:
    edition: Reglas de 2017 · PAC v2018.01
    abilities: Habilidades
    color:
      red: rojo
      orange: naranja
      yellow: amarillo
      lime: lima
      green: verde
      light-blue: azul claro
      dark-blue: azul oscuro
      purple: morado
      pink: rosa
      brown: marrón
      black: negro
      gray: gris
    does:
      flurry: >-
        Acción de cuerpo a cuerpo: haz uno o dos ataques cuerpo a cuerpo.
      leap-climb: >-
        Acción de movimiento: suma 2 para destrabarse y cruza sin trabas terreno elevado y difícil,
        obstáculos exteriores y casillas enemigas. Ataca cuerpo a cuerpo a otras alturas.
      phasing-teleport: >-
        Acción de movimiento: se destraba sin tirar y atraviesa figuras, obstáculos y terreno
        elevado y difícil.
      earthbound-neutralized: Pierde Voluntad y todo Movimiento mejorado y Puntería mejorada.
      charge: >-
        Acción de poder: mueve hasta la mitad de su velocidad y haz gratis una acción de cuerpo a
        cuerpo. Nada lo empuja.
      mind-control: >-
        Acción de cuerpo a cuerpo o a distancia (alcance mínimo 4): el impacto no daña. Controlas un
        momento al objetivo: puede mover a media velocidad y atacar, en cualquier orden.
      plasticity: >-
        Suma 2 para destrabarse, y los enemigos adyacentes restan 2. Los que no sean mayores deben
        tirar siempre y detenerse a su lado.
      force-blast: >-
        Acción de poder: empuja 1d6 casillas a un enemigo adyacente. Sus ataques también pueden
        empujar, una casilla por daño sufrido.
      sidestep: >-
        Acción gratuita: un movimiento de 2 casillas como mucho.
      hypersonic-speed: >-
        Acción de poder: ataca una vez en pleno movimiento, a medio alcance. Pasa junto a enemigos
        sin detenerse y no lleva a nadie. Siempre suma 2 para destrabarse.
      stealth: En los turnos ajenos, el terreno difícil bloquea toda línea de tiro hacia él.
      running-shot: >-
        Acción de poder: mueve hasta la mitad de su velocidad y haz gratis una acción a distancia.
      blades-claws-fangs: >-
        Al impactar en una acción de cuerpo a cuerpo, puedes cambiar su daño normal por 1d6, nunca
        menos que su daño impreso −1.
      energy-explosion: >-
        Acción a distancia: el ataque alcanza también a todos los adyacentes a un objetivo. Cada
        impacto hace 2 de daño.
      pulse-wave: >-
        Acción a distancia, incluso trabado: ataca a todos a medio alcance y en línea de tiro, con
        al menos un enemigo. Las figuras no tapan, sus poderes no valen y cuenta la defensa impresa.
        Con varios objetivos, cada impacto hace 1.
      quake: >-
        Acción de cuerpo a cuerpo: ataca a la vez a todos los enemigos adyacentes. Con varios
        objetivos, cada impacto hace 2. Puede empujar, una casilla por daño sufrido.
      super-strength: >-
        Levanta objetos pesados. Sus ataques cuerpo a cuerpo pueden empujar, una casilla por daño
        sufrido.
      incapacitate: >-
        Acción de cuerpo a cuerpo o a distancia: el impacto pone una ficha de acción y no daña.
        Quien ya tenía dos recibe 1 de daño penetrante.
      penetrating-psychic-blast: >-
        Acción a distancia: un ataque de daño penetrante, que Dureza y similares no reducen.
      smoke-cloud: >-
        Acción de poder: hasta tu próximo turno, hasta 6 casillas unidas a su alcance (mínimo 4),
        una en línea de tiro, son terreno difícil. En ellas los enemigos tienen ataque −1.
      precision-strike: >-
        Contra un solo objetivo, su daño nunca se reduce por debajo de 1, y la tirada de
        Supersentidos resta 1.
      poison: >-
        Acción gratuita, si aún no se ha movido ni lo han colocado este turno: hace 1 de daño a cada
        enemigo adyacente.
      steal-energy: Se cura 1 clic tras cada ataque suyo cuerpo a cuerpo que dañe a un enemigo.
      telekinesis: >-
        Acción de poder, alcance mínimo 6: mueve un objeto o lánzalo como ataque, o traslada hasta 6
        casillas una figura de una casilla. A un enemigo hay que impactarle antes, sin daño. Origen
        y destino deben estar a su alcance y en línea de tiro, y verse entre sí para una figura, que
        ya no usa este poder este turno.
      super-senses: >-
        Si un ataque fuera a impactarle, tira 1d6: con 5 o 6, falla.
      toughness: Sufre 1 de daño menos.
      defend: Los aliados adyacentes pueden usar como propia su defensa impresa.
      combat-reflexes: Tiene defensa +2 contra ataques cuerpo a cuerpo. Nada lo empuja.
      energy-shield-deflection: Tiene defensa +2 contra ataques a distancia.
      barrier: >-
        Acción de poder: hasta tu próximo turno, hasta 4 casillas despejadas y unidas a su alcance
        (mínimo 4), una en línea de tiro, son obstáculos.
      mastermind: >-
        Puede pasar un impacto enemigo con daño a un aliado adyacente al que ese ataque no impacte,
        y que cueste menos o comparta una palabra clave.
      willpower: Puede ignorar el daño por forzar, que llega con la segunda ficha de acción.
      invincible: Sufre 2 de daño menos, aunque sea penetrante, y nunca más de 3 de una vez.
      impervious: >-
        Sufre 2 de daño menos. Contra un ataque, tira 1d6: con 5 o 6 no sufre ninguno.
      regeneration: >-
        Acción de poder: se cura la mitad de 1d6 clics, redondeando hacia arriba.
      invulnerability: Sufre 2 de daño menos.
      ranged-combat-expert: >-
        Acción de poder: un ataque a distancia a un solo objetivo, con +2 al ataque, +2 al daño o +1
        a cada uno.
      battle-fury: >-
        No hace acciones ni ataques a distancia, y nadie lo lleva. Control Mental e Incapacitar no
        le afectan, y Cambio de Forma no sirve contra él.
      support: >-
        Acción de poder, sin enemigos junto a él ni a un aliado adyacente: si 2d6 más su ataque
        iguala o supera la defensa del aliado, este se cura 1d6 −2 clics, como mínimo 2.
      exploit-weakness: >-
        Acción de cuerpo a cuerpo: un ataque de daño penetrante, que Dureza y similares no reducen.
      enhancement: Los aliados adyacentes tienen daño +1 en ataques a distancia.
      probability-control: >-
        Una vez por turno, haz repetir una tirada de ataque o de destrabarse a una figura a su
        alcance (mínimo 6) y en línea de tiro.
      shape-change: >-
        Si un ataque fuera a elegirlo, tira 1d6: con 5 o 6 ese atacante no puede elegirlo este
        turno, y puede escoger a otro.
      close-combat-expert: >-
        Acción de poder: un ataque cuerpo a cuerpo con +2 al ataque, +2 al daño o +1 a cada uno.
      empower: Los aliados adyacentes tienen daño +1 en ataques cuerpo a cuerpo.
      perplex: >-
        Acción gratuita: hasta tu próximo turno, sube o baja en 1 un valor de combate de una figura
        a su alcance (mínimo 6) y en línea de tiro.
      outwit: >-
        Acción gratuita: hasta tu próximo turno, un enemigo a su alcance (mínimo 6) y en línea de
        tiro pierde el poder estándar o especial que elijas.
      leadership: >-
        Tienes 1 acción más por turno, por muchos que lo tengan. Al empezar tu turno, tira 1d6: con
        5 o 6 quita una ficha de acción a un aliado adyacente que cueste menos o comparta una
        palabra clave.
    improved_movement:
      elevated: Cambia de altura por cualquier sitio, sin escaleras.
      hindering: El terreno difícil no lo detiene ni lo frena.
      water: El agua no lo detiene ni lo frena.
      blocking: Atraviesa obstáculos y muros.
      indoor-blocking: Atraviesa obstáculos en interiores.
      outdoor-blocking: Pasa sobre los obstáculos en exteriores.
      destroy-blocking: Atraviesa obstáculos, que se destruyen tras el movimiento.
      characters: >-
        Se destraba sin tirar, y pasa junto a enemigos o a través de ellos sin detenerse.
      move-through: >-
        Pasa junto a enemigos o a través de ellos sin detenerse, pero debe destrabarse.
    improved_targeting:
      elevated: Ve a través del terreno elevado.
      hindering: Ve a través del terreno difícil como si estuviera despejado.
      blocking: Ve a través de obstáculos y muros.
      outdoor-blocking: Ve a través de los obstáculos en exteriores.
      destroy-blocking: >-
        Un ataque a distancia puede atravesar un muro u obstáculo, que luego se destruye.
      characters: Ve a través de todas las figuras.
      friendly-characters: Ve a través de los aliados.
      opposing-characters: Ve a través de los enemigos.
      adjacent: Estar junto a un enemigo no le impide atacar a distancia.
    label:
      move-through: atravesar
      friendly-characters: aliados
      opposing-characters: enemigos
      adjacent: adyacente
    flight:
      name: Vuelo
      text: >-
        Cruza sin trabas terreno elevado y difícil, obstáculos exteriores y casillas enemigas, pero
        debe destrabarse. Puede llevar a un aliado.
    swim:
      name: Nadador
      text: El agua no lo frena, y en ella tiene defensa +1 contra ataques a distancia.
    passenger:
      name: Pasajero:X
      text: Puede llevar hasta X aliados más pequeños, o de su tamaño y sin {wing}.
    indomitable:
      name: Indomable
      text: >-
        Tiene Voluntad: puede ignorar el daño por forzar de la segunda ficha de acción.
    sharpshooter:
      name: Tirador
      text: Los enemigos no tapan sus líneas de tiro, y puede atacar a distancia aun junto a uno.
    autonomous:
      name: Autónomo
      text: Sus acciones no gastan ninguna de las de tu turno.
    stop:
      name: STOP
      text: >-
        El daño de un ataque enemigo no gira el dial más allá de este clic. Aquí Regeneración y
        Apoyo curan 1 menos. Burlar y Onda de Pulso no lo anulan.
    tiny:
      name: Diminuto
      text: Tiene defensa +1 contra ataques a distancia.
    giant:
      name: Gigante
      text: >-
        Ataca cuerpo a cuerpo a 2 casillas. Pasa sobre terreno elevado y difícil y obstáculos
        exteriores, y ve y es visto por encima.
    colossal:
      name: Colosal
      text: >-
        Ataca cuerpo a cuerpo a 3 casillas. Pasa sobre terreno elevado y difícil y obstáculos
        exteriores, y ve y es visto por encima. Con dos fichas de acción aún puede actuar, por 1 de
        daño inevitable, y las conserva.
