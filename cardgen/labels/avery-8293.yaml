# Avery 8293
paper: letter
diameter: 1.5in
columns: 4
rows: 5
left: 0.5in
top: 0.75in
pitch: 2in
