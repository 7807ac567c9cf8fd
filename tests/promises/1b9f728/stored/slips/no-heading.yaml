custom:
  charms:
    fields: {cost: whole number, text: text}
charms: no-heading.csv
