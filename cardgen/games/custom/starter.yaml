title: My First Set

# This set is for no game that cardgen knows, so it first says which kinds of piece it has.
custom:
  # A kind's name is up to you. Its shape is card or token.
  spells:
    shape: card
    label: Spell
    # What each spell may say, besides its name and art. cardgen checks every entry against this.
    fields:
      cost:
        type: whole number
        min: 0
        max: 9
        required: true
      text:
        type: text
  coins:
    shape: token
    label: Coin
    fields:
      worth:
        type: whole number
        required: true

# Then come the entries of each kind.
spells:
  - name: Sudden Squall
    # One or two emoji, or a picture that you put beside this file, such as squall.jpg
    art: 🌧️
    cost: 2
    text: |
      Push every boat **one** space downwind.

coins:
  - name: Harbour Penny
    art: ⚓
    worth: 1
    # How many to print.
    copies: 5
