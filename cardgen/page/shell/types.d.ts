// What both servers send. cardgen/preview/page_json.py writes it.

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

/** What each server-sent event carries. The browser itself sends `open` and `error`. */
interface ServerEvents {
  form: PrintOptions;
  set: LiveSet;
  index: SetIndex;
  progress: Progress | null;
  unwatched: string;
  touched: number;
  beat: null;
  open: undefined;
  error: undefined;
}
