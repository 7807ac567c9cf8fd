# Things to pick up, swing and throw. A token shows what it adds to a close attack's damage.
game: heroclix
title: Street Objects

objects:
  # Anyone but a Vehicle can lift a light object. Add `copies: 2` to print one twice.
  - name: Crate
    weight: light
    art: 📦
  - name: Chair
    weight: light
    art: 🪑
  - name: Trash Can
    weight: light
    art: 🗑️
  - name: Bicycle
    weight: light
    art: 🚲
  - name: Stop Sign
    weight: light
    art: 🛑
  - name: Extinguisher
    weight: light
    art: 🧯

  # A heavy object takes Super Strength.
  - name: Boulder
    weight: heavy
    art: 🪨
  - name: Oil Drum
    weight: heavy
    art: 🛢️
  - name: Taxi
    weight: heavy
    art: 🚕
  - name: Motorcycle
    weight: heavy
    art: 🏍️
  - name: Fuel Pump
    weight: heavy
    art: ⛽
  - name: Sofa
    weight: heavy
    art: 🛋️
