// What is drawn for the typing.

interface DrawnDraft {
  faults: FieldFault[];
  pieces: Piece[];
  given: FormValues;
  silhouette?: string;
}
