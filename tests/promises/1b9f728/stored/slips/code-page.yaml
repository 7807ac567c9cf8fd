custom:
  charms:
    fields: {cost: whole number, text: text}
charms: code-page.csv
