// What editor/balance/actions.py and preview/duels.py answer.

interface Remedy {
  label: string;
  changed: FormValues;
  /** Why these points, or the estimate after the change. */
  aside: string;
}

interface Advice {
  version?: string;
  remedies: Remedy[];
  note?: string;
}

interface Answers {
  remedies: Advice;
}

interface Duelist {
  id: string;
  name: string;
  points: string;
  ignored: string[];
  piece: string | null;
}

/** For the figure that strikes first. */
interface Duel {
  wins: number;
  loses: number;
  draw: number;
  turns: number | null;
}

interface Duels {
  /** Past the limit, the id of the one entry whose duels these are. */
  only: string;
  figures: Duelist[];
  /** By the places of both in `figures`, with a space between. The first strikes first. */
  duels: Record<string, Duel>;
  left_out: string[];
}

interface LiveSet {
  has_duels: boolean;
}
