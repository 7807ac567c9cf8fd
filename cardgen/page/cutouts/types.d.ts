interface AboutPicture {
  kind: "photo" | "cutout" | "drawing";
  has_photo: boolean;
}

/** How far a cut-out is. `done` and `total` are the megabytes of the model's download. */
interface Cutting {
  stage: "waiting" | "downloading" | "cutting" | "done";
  done?: number;
  total?: number;
  path?: string;
}

interface Answers {
  about_picture: AboutPicture;
  cut_out: { job: string };
  cutting: Cutting;
}

/** A picture, as a form names it. */
interface NamedPicture {
  set: string;
  at: FormAddress;
  art: string;
}

/** Its width and its points are in the picture's pixels. */
interface Stroke {
  tool: string;
  width: number;
  points: number[][];
}
