custom:
  charms:
    fields: {cost: whole number, text: text}
charms: two-sheets.xlsx
