// The description of a form.

interface Power {
  name: string;
  fill: string;
  ink: string;
}

/** A field and its control, from cardgen/editor/sets/controls.py. */
interface Field {
  name: string;
  type: string;
  label?: string;
  about?: string;
  required?: boolean;
  many?: boolean;
  common?: boolean;
  default?: string | null;
  // Each of the rest belongs to some types of control only.
  takes?: string;
  suggestions?: string[];
  options?: string[];
  least?: number | null;
  most?: number | null;
  of?: "art" | "silhouette";
  powers?: Power[];
  fields?: Field[];
  keyed?: boolean;
}
