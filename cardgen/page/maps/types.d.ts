// A map as the painter holds it. cardgen/editor/maps/actions.py writes the answers.

type MapGrid = "squares" | "hexes";
/** A column and a row, from 0. */
type MapPlace = [number, number];
/** The places on both sides of a line. One of them may be off the map. */
type MapEdge = [MapPlace, MapPlace];
type MapLineKind = "walls" | "doors" | "windows" | "ramps";

interface MapTerrain {
  key: string;
  name: string;
  color: string;
  letter: string;
  plain?: boolean;
}

interface MapGame {
  grid: MapGrid;
  terrains: MapTerrain[];
  most_across: number;
  most_cells: number;
  /** The other words that a legend may have. `alike` gives the letter of the terrain meant. */
  starts: string[];
  gaps: string[];
  alike: Record<string, string>;
  sides: Record<string, string>;
  has_any_grid: boolean;
}

/** What a letter stands for. A gap has no terrain. */
interface MapMeaning {
  terrain: string;
  start?: string;
  level?: string;
  indoors?: string;
  label?: string;
}

/** A row of a plan, with the white space before it and after each of its letters. */
interface MapRow {
  lead: string;
  letters: string[];
  gaps: string[];
}

interface MapPaint {
  kind: "terrain" | "level" | "start" | "indoors" | "erase" | "unline" | MapLineKind;
  value?: string;
}

interface Answers {
  map_game: MapGame;
  map_plan: { values: FormValues };
}
