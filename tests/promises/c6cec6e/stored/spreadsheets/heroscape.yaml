game: heroscape
characters:
  file: windows-1252.csv
  columns:
    Wounds: life
    Cost: ignore
    general: Boss
objects: {file: scenery.ods, sheet: 1}
