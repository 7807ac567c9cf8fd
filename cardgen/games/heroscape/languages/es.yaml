heroscape:
  stat:
    life: Vida
    move: Mov.
    range: Alcance
    attack: Ataque
    defense: Defensa
    points: Puntos
    hexes: Casillas
    throw_range: Alcance
    throw_dice: Dados de ataque
  size:
    small: Pequeño
    medium: Mediano
    large: Grande
    huge: Enorme
  hit_zone: Zona de impacto
  part: Parte $n de $total
  height: Altura $n
  hexes:
    one: $n casilla
    other: $n casillas
  hero:
    any: Héroe
    unique: Héroe único
    uncommon: Héroe poco común
    common: Héroe común
    event: Héroe de evento
  squad:
    any: Escuadra
    unique: Escuadra única
    uncommon: Escuadra poco común
    common: Escuadra común
    event: Escuadra de evento
    of: $squad de $n
  throws:
    its_throw: su lanzamiento
    strong: Con Superfuerza
    dice: Dados
    life_left: la vida que le quede al objeto
    anyone: Lanza un objeto $size
    range: alcance $n
  track:
    plain: Vida restante · tacha una por herida
    with_dice: Vida restante y sus dados de ataque
  object:
    its_throw: cómo se lanza
    kind: Destructible
    throwing: Lanzamiento
    fixed: No se puede lanzar
    no_size: no tiene tamaño
    too_big: demasiado grande
    hits: Al caer golpea
    suffers: Este objeto
    wounded: sufre 1 herida por {skull} (media $mean)
    defends: sufre el ataque y se defiende
    anyone: Sin Superfuerza
    lands: Cae en
    one_level: $n casillas de un mismo nivel
    even_ground: $n casillas de terreno llano
  casual:
    name: Reglas informales
    hits: al defensor
    steps:
      who: Como **ataque especial**, una figura con **Superfuerza** elige un objeto adyacente y desocupado.
      lands: Elige un defensor dentro del alcance y coloca el objeto junto a él.
      attack: Tira los dados según el tamaño del objeto. El defensor se defiende como siempre.
      after: El propio objeto sufre **1 herida por cada {skull}** que saques.
  classic:
    name: Reglas clásicas
    hits: a toda figura adyacente
    steps:
      who: Una vez, justo **antes o después de su turno**, una figura no trabada con **Superfuerza** elige un objeto adyacente y desocupado.
      lands: Ponlo en una casilla vacía dentro del alcance.
      attack: Tira una sola vez **1 dado por vida restante del objeto**. No valen poderes ni glifos de ataque normal o especial.
      after: El objeto y cada figura junto a él, incluso quien lanza, se defienden por separado. La ventaja de altura se mide respecto al objeto.
  draft:
    name: Reglas provisionales
    hits: figuras y objetos adyacentes
    steps:
      who: Una vez, **tras su turno**, una figura no trabada elige un objeto adyacente y desocupado. La primera fila exige **Superfuerza**.
      lands: Ponlo en una casilla vacía, dentro del alcance y a la vista.
      attack: Tira una sola vez **1 dado por vida restante del objeto**. No valen poderes ni glifos de ataque normal o especial.
      after: El objeto y cada figura u objeto junto a él, incluso quien lanza, se defienden por separado.
  diagrams:
    flight: "Objeto $size: alcance $range"
    thrower: Quien lanza
    object: Objeto
    defender: Defensor
    sight: A la vista
    thrown: Objeto lanzado
    other: Otro objeto
    casual: "**{swords} Solo el defensor** sufre el ataque: $dice dados si el objeto es $size."
    classic: "**{swords} Sufren el ataque** el objeto y toda figura adyacente."
    draft: "**{swords} Sufren el ataque** el objeto y toda figura u objeto adyacente."
  reminders:
    throwing:
      name: Lanzamiento
      subtitle: Recordatorio · objetos
      anyone: Todos
      several_hexes: Si ocupa varias casillas, cae en un solo nivel y entero dentro del alcance, medido desde donde estaba.
      even_ground: Si ocupa varias casillas, cae en terreno llano de un solo nivel y entero dentro del alcance, medido desde donde estaba.
    objects:
      name: Objetos destructibles
      subtitle: Recordatorio · atacar el escenario
      points:
        swords: Un objeto se ataca igual que una figura.
        shield: Cualquier otro jugador tira su **defensa**.
        life: Retíralo cuando sus heridas igualen su **vida**.
        "no": Nada lo destruye de forma automática.
        throw: Para lanzarlo, debe tener **tamaño** y estar desocupado y adyacente a quien lo lanza. Puede estar fijo al terreno.
      die: El dado de combate
      faces:
        skull: "{skull} Calavera"
        shield: "{shield} Escudo"
        blank: "{blank} Cara vacía"
      share: $n de $sides
