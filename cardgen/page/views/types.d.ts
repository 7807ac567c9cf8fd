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
  scale: string | null;
  doubts: string[];
  /** How it is unlike the known figures, which leaves it no verdict. */
  unlike: string | null;
}

/** What a piece has in common with a figure that is priced, but has no copies. */
interface Figure {
  id: string;
  name: string;
  kind?: string;
  section: string;
  /** The pieces of one entry share it. */
  entry: string;
  /** The entry's form. One that cardgen adds has none, and nor has a draft. */
  at?: FormAddress | null;
  place: string;
  stats: Stat[];
  prices: Price[];
}

interface Piece extends Figure {
  kind: string;
  copies: number;
  is_second_part: boolean;
  shape: Shape;
  outline: Outline;
  back_outline: Outline;
  faces: string[];
  back: string | null;
  takes_label: boolean;
}

interface FieldSummary {
  name: string;
  label: string;
  spread: string;
  bars: { label: string; copies: number; ids: string[]; apart: boolean }[];
}

interface SectionSummary {
  section: string;
  entries: number;
  copies: number;
  fields: FieldSummary[];
}

interface LiveSet {
  summary: SectionSummary[];
  unprinted: Figure[];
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
  /** Why it has no backs, though they were asked for. */
  one_sided?: string | null;
  too_large: string[];
  faults: Fault[];
}

interface LeftOut {
  set: string;
  whole: boolean;
  pieces: [name: string, kind: string, copies: number][];
  errors: Fault[];
}

interface DownloadReport {
  pieces: number;
  left_out: LeftOut[];
  why: string[];
  one_sided: [file: string, reason: string][];
  faults: Fault[];
}

interface PrintOptions {
  papers: string[];
  labels: string[];
  values: Record<"paper" | "bleed" | "labels" | "offset", string> & { dpi: number };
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
