custom:
  charms:
    fields: {cost: whole number, text: text}
charms:
  - name: Tally
    cost: 1
    text: Gain coins equal to the # shown on the die.
  - name: Brand
    text: |
      Mark a foe.
      cost: 2
  - name: Toast
    text: 'Tis the season of the harpers'
  - name: Ledger
    text: >
        Count the stock.
      # of crates is the score
  - name: Edge
    text: Add {swrod} to your next roll.
  - name: Etc
    text: &Co and so forth
