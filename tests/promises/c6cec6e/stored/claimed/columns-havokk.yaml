game: havokk
items: havokk-items.csv
