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
  label?: string | null;
  about?: string;
  required?: boolean;
  many?: boolean;
  common?: boolean;
  advanced?: boolean;
  in_sight?: boolean;
  on_piece?: boolean;
  default?: string | null;
  // Each of the rest belongs to some types of control only.
  takes?: string;
  suggestions?: string[];
  options?: string[];
  least?: number | null;
  most?: number | null;
  labels?: Record<string, string>;
  names?: string[];
  refers_to?: string[];
  splits?: boolean;
  powers?: Power[];
  fields?: Field[];
  keyed?: boolean;
}
