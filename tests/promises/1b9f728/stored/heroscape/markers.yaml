# Wound markers, to lay on an army card or a footprint.
game: heroscape
title: Wound Markers

look:
  color: "#8c1d40"

custom:
  markers:
    shape: token
    label: Marker
    fields:
      life_lost:
        type: whole number
        required: true

markers:
  - name: Wound
    art: 🩸
    life_lost: 1
    copies: 16
  - name: Deep Wound
    art: 💔
    life_lost: 3
    copies: 4
