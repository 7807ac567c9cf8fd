paper: 200x280mm
diameter: 40mm
columns: 4
rows: 5
left: 11mm
top: 13.5mm
pitch: 46mm
row_pitch: 45mm
