game: havokk
language: Spanish
items: [{name: Puñal, slot: arma, peso: "1,5 kg"}]
characters: [{name: Begoña, tamaño: small, hp: 11, peso: 40 kg, equipped: [Puñal]}]
