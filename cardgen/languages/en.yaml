# The words that all games share, in English. A phrase takes its numbers as $name.
shared:
  language_names: English
  decimal_mark: .
  percent: $n%
  either: $first or $last
  both: $first and $last
  # For a conjunction that changes with the next sound: its other form, and a regular expression
  # for the start of the words that take it.
  either_variant: $first or $last
  either_variant_before: ""
  both_variant: $first and $last
  both_variant_before: ""
  continued: continued
  continues: continues
  reminder: Reminder
  powers:
    name: Powers
    subtitle: What they do
    own: This set’s own
  text_may_change: Its text may change $what.
  scenarios:
    scenario: Scenario
    team: Team $n
    points: $n points a team
    total: $n pts
    at_least: at least $points
    figures:
      one: $n figure
      other: $n figures
    length:
      one: $n round
      other: $n rounds
    map: Map
    squares: $columns × $rows squares.
    hexes: $columns × $rows hexes.
    starts: Each team starts at its number.
    set_up: Set-up and rules
    win: How to win
    needs: You also need
    rounds: Rounds
    round: Round
    score: Score
  booklet:
    contents: Contents
    flip_short: Print two-sided · **flip on the short edge** · stack the sheets in order, fold and staple
    flip_long: Print two-sided · **flip on the long edge** · stack the sheets in order, fold and staple
  standee:
    back: Back
    base: Fold under, over the tab
    tab: Tab
    ridge: Glue inside the back’s top
sheet:
  print_at: Print at 100%, not “fit to page”
  flip_long: Print at 100%, two-sided · **flip on the long edge**
  flip_short: Print at 100%, two-sided · **flip on the short edge**
  fold: Print at 100% · **fold on the dashed line**, glue, then cut
  calibration:
    title: Line up the backs
    front: Front
    back: Back
    print_long: Print both pages on one sheet of thin paper, at 100%, flipping on the **long edge**.
    print_short: Print both pages on one sheet of thin paper, at 100%, flipping on the **short edge**.
    hold: Hold the sheet against a window or a lamp, with the back towards you and its words upright.
    read: The front’s two lines show through. On each scale, find the dash that lies right on the line, and note its number.
    use: "Build with those numbers, X first:"
    add: "This sheet is already moved by $offset. If both scales read 0, keep that. If not, add the readings to it:"
    units: The numbers are millimetres. X moves the backs right, and Y moves them up.

terrains:
  clear: Clear
  floor: Floor
  hindering: Hindering
  difficult: Difficult
  blocking: Blocking
  water: Water
  special: Special
  special2: Special 2
  obscuring: Obscuring
  window: Window
  pillar: Pillar
  tree: Tree
  grass: Grass
  rock: Rock
  sand: Sand
  road: Road
  swamp: Swamp
  snow: Snow
  ice: Ice
  lava_field: Lava field
  lava: Lava
  dungeon: Dungeon
  jungle: Jungle
  ruin: Ruin

map_key:
  level: Higher ground, with its level
  ramp: Ramp
  start: Starting area
  four_players: Starting area for four players
  indoors: Indoors
  wall: Wall
  door: Door
  glass: Window
  centre: Centre line
  finished: Finished map
  level_number: Level $n
  hexes:
    one: 1 hex
    other: $n hexes
  how: Build from level 1 upwards. An arrow marks a hex on which another will lie.

map_sheets:
  sheet: Sheet $n of $count
  place: row $row, column $column
  above: $n above
  left: $n on the left
  right: $n on the right
  below: $n below
  joins: Joins sheet $n
  glue: Glue sheet $n here
  squares: $columns × $rows squares of $inches in ($mm mm)
  hexes: $columns × $rows hexes of $inches in ($mm mm)
  whole: $inches in ($cm cm) in all
  count:
    one: 1 sheet
    other: $n sheets
  rules: This map’s rules
  how: How to join the sheets
  how_one: How to print it
  steps:
    measure: Print on one side at **100%**, not “fit to page”, and measure a square or a hex.
    lay_out: Lay the sheets out as they are numbered above. Each names its neighbours.
    cut: Cut along the **top and left** edges of the map on each sheet. Keep the right and bottom margins.
    join: Start with sheet 1. Glue each sheet onto the margins of those to its left and above it, so that the lines meet. Trim the outer edge last.
    cut_one: Cut along the edge of the map.

cutting:
  folds: |
    Blue lines in an SVG or DXF are folds: set them to score, not to cut. They also print as dashes.
  # The README.txt beside cut files. The size of each page's cuts follows it.
  steps: |
    Paper: $paper. Cut one sheet and measure a piece before you print the rest.

    Cricut Design Space
    1. Upload a page's PNG as a Print Then Cut image. Erase nothing.
    2. Set its width to the figure below: Design Space guesses a file's size.
    3. Print from Design Space with Add Bleed on. It adds its own sensor marks.

    Silhouette Studio
    1. Print the PDF at 100%, not "fit to page". It has bleed and registration marks.
    2. Open a page's SVG or DXF, check its size below, and centre it on the upright page.
    3. Turn on three registration marks: inset $inset mm, length $length mm, thickness $thickness mm.

    Width x height of the cuts
