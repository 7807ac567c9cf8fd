// The JSON that the preview sends. cardgen/preview/page_json.py writes it. Lengths are in points.

interface Fault {
  severity: string;
  message: string;
  code?: string;
  hint?: string | null;
  file?: string | null;
  line?: number;
  column?: number;
  /** The faulty line, before and after the place of the fault. */
  source?: [string, string] | null;
  piece?: string | null;
}

interface Shape {
  width: number;
  height: number;
  round: boolean;
  safe: number;
  bleed: number;
}

/** SVG paths about a piece's centre. */
type Outline = Record<"cut" | "safe" | "bleed" | "fold", string>;

interface Stat {
  label: string;
  text?: string;
  head?: string[];
  rows?: string[][];
}

interface Price {
  points: number | null;
  estimate: number;
  low: number;
  high: number;
  verdict: string | null;
  reasons: string[];
  doubts: string[];
}

interface Piece {
  id: string;
  name: string;
  kind: string;
  section: string;
  entry: string;
  copies: number;
  place: string;
  shape: Shape;
  outline: Outline;
  back_outline: Outline;
  faces: string[];
  back: string | null;
  stats: Stat[];
  takes_label: boolean;
  prices: Price[];
}

interface LiveSet {
  name: string;
  file: string;
  title: string;
  game: string;
  game_names: string[];
  broken: boolean;
  outdated: boolean;
  pieces: Piece[];
  faults: Fault[];
}

interface SetIndex {
  sets: string[];
  faults: Fault[];
  problem: string | null;
}

interface Progress {
  saved?: boolean;
  done?: number;
  total?: number;
}

interface Sheet {
  width: number;
  height: number;
  backs: boolean;
  outlines: Outline[];
  spots: { x: number; y: number; turns: number; outline: number }[];
}

interface Printout {
  id: string;
  kind: string;
  pieces: number;
  sheets: Sheet[];
}

interface LeftOut {
  set: string;
  whole: boolean;
  pieces: [name: string, kind: string, copies: number][];
}

interface DownloadReport {
  pieces: number;
  left_out: LeftOut[];
  why: string[];
  faults: Fault[];
}

interface PrintOptions {
  papers: string[];
  labels: string[];
  values: Record<"paper" | "bleed" | "labels" | "offset", string>;
}

/** What each server-sent event carries. The browser itself sends `open` and `error`. */
interface ServerEvents {
  form: PrintOptions;
  set: LiveSet;
  index: SetIndex;
  progress: Progress | null;
  unwatched: string;
  touched: number;
  open: undefined;
  error: undefined;
}
