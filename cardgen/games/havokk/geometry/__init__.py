"""The geometry of Heroes of Havokk, which is its diagrams."""
