// The JSON that the app sends. cardgen/launcher/routes.py writes it.

interface NamedPath {
  name: string;
  path: string;
}

interface Listing {
  trail: NamedPath[];
  folders: NamedPath[];
  places: NamedPath[];
  more: number;
  sets: number;
  is_crowded: boolean;
}

interface AppAnswers {
  state: { open: NamedPath; log: string };
  notes: { notes: string[] };
  recent: { recent: NamedPath[] };
  browse: Listing;
  new_folder: Listing;
  open: { page: string };
  quit: object;
}
