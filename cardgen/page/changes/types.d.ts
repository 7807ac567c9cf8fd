// The JSON that cardgen/editor/changes/actions.py writes.

interface Changed {
  set: string;
  at: FormAddress;
}

interface TableColumn {
  heading: string;
  has_heading: boolean;
  samples: string[];
  /** It is empty if the column is left out. */
  field: string;
}

interface TableForm {
  file: string;
  sections: string[];
  /** It is empty for a new kind, which `kind` names. */
  section: string;
  kind: string;
  worksheets: string[];
  sheets: string[];
  /** It is null if the file says how its letters are stored. */
  encoding: string | null;
  columns: TableColumn[];
  fields: string[];
  replaces: string | false | null;
  problems: string[];
}

interface Answers {
  rename: Partial<Changed> & { left?: string[]; renamed?: boolean };
  reorder: Changed;
  users: { lose: string[]; users: string[] };
  remove: Changed;
  table: TableForm;
  attach: Changed;
}
