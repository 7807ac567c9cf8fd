// What is drawn for the typing. editor/sets/face_maps.py makes the maps.

interface DrawnDraft {
  faults: FieldFault[];
  pieces: DraftPiece[];
  given: FormValues;
  /** By the id of a drawing. */
  maps?: Record<string, FaceMap>;
  /** What `pieces` may hold, the usual one first. */
  offers?: string[];
  prints_nothing?: boolean;
}

interface DraftPiece extends Piece {
  /** The offer that gave it. */
  option: string;
}

interface FaceMap {
  parts: Part[];
  crops: Crop[];
  targets: Target[];
}

/** Its outline is in points from the corner of the bleed. */
interface Part {
  path: FieldPath;
  outline: number[][];
}

interface Framing {
  focus: number[];
  zoom: number;
}

/** A box is left, top, width and height, before `matrix`. See rendering/survey.py. */
interface Crop extends Framing {
  matrix: number[];
  box: number[];
  unzoomed: number[];
  room: number[];
  filling: number[];
  is_cropped: boolean;
  is_round: boolean;
}

interface Target {
  field: string;
  matrix: number[];
  box: number[];
  whole: number[];
  ink: number[];
  point: number[];
}
