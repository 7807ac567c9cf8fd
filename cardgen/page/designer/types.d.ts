// What the designer asks the server for. cardgen/editor/layouts writes it.

/** A box as the file has it. Every value is text, and `at` is a list of four in the layout's unit. */
type WrittenBox = FormValues;

/** New values for some of a box's keys. Null or an empty text removes a key. */
type BoxPatch = Record<string, FormValue | null | undefined>;

/** One box as it is drawn for the shown entry. A hidden box has none, and a repeated one several. */
interface PlacedBox {
  /** Its place among the written boxes. */
  index: number;
  /** Left, top, width and height, in points from the cut's top left. */
  at: number[];
  rotate: number;
}

interface DrawnDesign {
  piece: Piece | null;
  /** The id of the picture of the side that is being designed. */
  face: string | null;
  boxes: PlacedBox[];
  /** Across and down, if the layout was made for a size of its own. */
  scale?: number[];
  unit?: string;
  /** The path of a box's fault begins with "boxes" and its index. */
  faults: FieldFault[];
}

/** A field or a derived value that a box can show. */
interface DesignField {
  name: string;
  /** Such as "line", "text", "number", "picture", "color", "choice" or "yes or no". */
  type: string;
  is_derived?: boolean;
  /** Whether any entry has it. */
  is_given?: boolean;
  /** The values that the entries have, if they are few. */
  values?: string[];
}

interface DesignOffers {
  fields: DesignField[];
  parts: string[];
  fonts: string[];
  /** The layouts that the set itself holds. */
  layouts: string[];
  /** The layouts that the section's sides use. */
  front: string | null;
  back: string | null;
}

interface DesignStart {
  name: string;
  title: string;
  about?: string;
  piece: Piece | null;
  face: string | null;
}

interface Answers {
  design: DesignOffers;
  design_draft: DrawnDesign;
  design_starts: { starts: DesignStart[] };
  design_use: { set: string; at: FormAddress };
  design_begin: { set: string; at: FormAddress };
  design_frames: {
    offer: {
      field: string;
      label: string;
      picture: string;
      have: string[];
      missing: string[];
    } | null;
  };
  design_tightest: { index: number | null; size: number | null };
}

interface ViewKeys {
  section: string;
  entry: string;
  face: string;
}
