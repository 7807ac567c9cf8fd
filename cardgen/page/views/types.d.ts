// Pieces and sheets, from cardgen/preview/page_json.py. Lengths are in points.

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

/** The views' own keys in the address. */
interface ViewKeys {
  search: string;
  kind: string;
  side: string;
  zoom: string;
  guides: string;
  of: string;
  piece: string;
}
