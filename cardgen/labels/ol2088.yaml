# Online Labels OL2088
paper: letter
diameter: 1.5in
columns: 5
rows: 6
left: 0.25in
top: 0.6875in
pitch: 1.625in
