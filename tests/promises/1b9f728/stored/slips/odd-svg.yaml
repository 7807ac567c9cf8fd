custom:
  charms:
    fields: {cost: whole number, text: text}
charms: [{name: Beacon, art: beacon.svg}]
