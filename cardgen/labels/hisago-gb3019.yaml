# Hisago GB3019
paper: a4
diameter: 40mm
columns: 4
rows: 6
left: 16mm
top: 13.5mm
pitch: 46mm
