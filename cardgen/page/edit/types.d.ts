// The JSON that the editor sends. cardgen/editor/actions.py writes it.

type FormValue = string | FormValue[] | FormValues;
interface FormValues {
  [name: string]: FormValue;
}
type FieldPath = (string | number)[];

interface FormAddress {
  part: "set" | "kind" | "defaults" | "extend" | "entry" | "layout";
  name?: string;
  index?: number;
}

interface FieldFault extends Fault {
  path: FieldPath;
  at?: FormAddress;
}

interface Section {
  name: string;
  kind: string | null;
  entries: string[];
  unread: boolean;
  is_declared?: boolean;
  about?: string;
  file?: string | null;
}

/** A set that cannot be read has null for its sections, and none of the optional keys. */
interface Contents {
  name: string;
  file: string;
  version: string;
  faults: FieldFault[];
  sections: Section[] | null;
  title?: string;
  game_title?: string;
  kinds?: string[];
  shapes?: string[];
  symbols?: Record<string, string>;
}

/** What Undo and Redo would do, in words. */
type UndoLabels = Partial<Record<"undo" | "redo", string | null>>;

interface SetAnswer {
  outline: Contents;
  history: UndoLabels;
}

interface SavedForm {
  at: FormAddress;
  fields: Field[];
  values: FormValues;
  place: string;
  read_only: { reason: string; way: string } | null;
}

/** One value that was changed both here and elsewhere. Null is an empty or a removed one. */
interface Conflict {
  path: FieldPath;
  label: string;
  base: string | null;
  mine: string | null;
  theirs: string | null;
}

/** One value that the file cannot hold. */
interface Refusal {
  path: FieldPath;
  label: string;
  reason: string;
  way: string;
  fix: "utf8" | null;
}

/** `values` is the file's, `mine` is what the form should show, and `base` goes with the next save. */
interface Saved extends SetAnswer {
  removed: false;
  at: FormAddress;
  values: FormValues;
  mine: FormValues;
  base: FormValues;
  conflicts: Conflict[];
  refused: Refusal[];
  note?: string | null;
}

interface Example {
  name: string;
  set: string;
  values: FormValues;
}

interface Game {
  name: string;
  title: string;
  sets: string[];
}

/** The answer to each request under /edit/. Other folders add theirs to this interface. */
interface Answers {
  start: { project: string; sets: string[]; home: string | null; history: UndoLabels };
  games: { games: Game[] };
  examples: { examples: Example[] };
  form: SetAnswer | (SetAnswer & SavedForm);
  draft: DrawnDraft;
  save: Saved | (SetAnswer & { removed: true });
  arrange: { set: string; at: FormAddress };
  history: { set: string; at: FormAddress; label: string };
  create: { set: string };
  fix: { fixed: string };
}
