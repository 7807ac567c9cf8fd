game: havokk
items: caravan.xlsx
characters: {file: caravan.xlsx, sheet: Second wave}
