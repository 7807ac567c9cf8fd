custom:
  charms:
    fields: {cost: whole number, text: text}
charms: near-miss.csv
