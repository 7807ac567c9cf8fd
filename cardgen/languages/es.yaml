# The words that all games share, in Spanish. A phrase takes its numbers as $name.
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
  powers:
    name: Poderes
    subtitle: Qué hace cada uno
    own: Propios de este set
  text_may_change: Su texto puede cambiar $what.
  scenarios:
    scenario: Escenario
    team: Equipo $n
    points: $n puntos por equipo
    total: $n pts
    at_least: al menos $points
    figures:
      one: $n figura
      other: $n figuras
    length:
      one: $n ronda
      other: $n rondas
    map: Mapa
    squares: $columns × $rows casillas.
    hexes: $columns × $rows hexágonos.
    starts: Cada equipo empieza en su número.
    set_up: Preparación y reglas
    win: Cómo ganar
    needs: También hace falta
    rounds: Rondas
    round: Ronda
    score: Puntos
  booklet:
    contents: Índice
    flip_short: Imprime a doble cara · **voltea por el borde corto** · apila las hojas en orden, dobla y grapa
    flip_long: Imprime a doble cara · **voltea por el borde largo** · apila las hojas en orden, dobla y grapa
  standee:
    back: Dorso
    base: Dobla por debajo, sobre la pestaña
    tab: Pestaña
    ridge: Pega dentro del dorso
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

terrains:
  clear: Despejado
  floor: Suelo
  hindering: Obstaculizante
  difficult: Difícil
  blocking: Bloqueante
  water: Agua
  special: Especial
  special2: Especial 2
  obscuring: Ocultante
  window: Ventana
  pillar: Pilar
  tree: Árbol
  grass: Hierba
  rock: Roca
  sand: Arena
  road: Camino
  swamp: Pantano
  snow: Nieve
  ice: Hielo
  lava_field: Campo de lava
  lava: Lava
  dungeon: Mazmorra
  jungle: Selva
  ruin: Ruina

map_key:
  level: Terreno elevado, con su nivel
  ramp: Rampa
  start: Zona de salida
  four_players: Zona de salida para cuatro jugadores
  indoors: Interior
  wall: Muro
  door: Puerta
  glass: Ventana
  centre: Línea central
  finished: Mapa terminado
  level_number: Nivel $n
  hexes:
    one: 1 hexágono
    other: $n hexágonos
  how: Construye desde el nivel 1 hacia arriba. Una flecha marca cada hexágono sobre el que irá otro.

map_sheets:
  sheet: Hoja $n de $count
  place: fila $row, columna $column
  above: $n arriba
  left: $n a la izquierda
  right: $n a la derecha
  below: $n abajo
  joins: Se une a la hoja $n
  glue: Pega aquí la hoja $n
  squares: $columns × $rows casillas de $inches in ($mm mm)
  hexes: $columns × $rows hexágonos de $inches in ($mm mm)
  whole: $inches in ($cm cm) en total
  count:
    one: 1 hoja
    other: $n hojas
  rules: Reglas de este mapa
  how: Cómo unir las hojas
  how_one: Cómo imprimirlo
  steps:
    measure: Imprime a una cara y al **100 %**, sin «ajustar a la página», y mide una casilla o un hexágono.
    lay_out: Coloca las hojas según los números de arriba. Cada una indica sus vecinas.
    cut: Corta los bordes **superior e izquierdo** del mapa en cada hoja. Conserva los márgenes derecho e inferior.
    join: Empieza por la hoja 1. Pega cada hoja sobre los márgenes de las de su izquierda y de arriba, haciendo coincidir las líneas. Recorta el borde exterior al final.
    cut_one: Corta por el borde del mapa.

cutting:
  folds: |
    Las líneas azules del SVG o del DXF son pliegues: márcalas, no las cortes. Se imprimen discontinuas.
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
