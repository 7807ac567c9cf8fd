title: Honey Run
back: 🐝
look: {color: "#f2a900", accent: "#5b3410"}

symbols:
  sun: art/sun.svg
  rose: art/rose.svg
  dusk: art/dusk.svg

custom:
  orders:
    label: Order
    fields:
      sun: {type: whole number, default: 0, show: false}
      rose: {type: whole number, default: 0, show: false}
      dusk: {type: whole number, default: 0, show: false}
    derived:
      needs: "'{sun}' * sun ~ '{rose}' * rose ~ '{dusk}' * dusk"
      size: {value: sun + rose + dusk, show: false}
      points: {value: sun + 2 * rose + 3 * dusk + (2 if size >= 5 else 0), show: false}
    checks:
      - require: 2 <= size <= 6
        message: "{{ name }} needs {{ size }} drops, and an order takes 2 to 6"
      - require: points <= 12
        message: "{{ name }} is worth {{ points }} points, enough to decide the game"
        severity: warning
    template: order.html
  tiles:
    shape: hex
    size: 1.75in
    fields: {note: line}
  bugs:
    shape: square
    fields: {carry: whole number, sting: whole number}
    derived:
      fly: 6 - carry - sting
    checks:
      - {require: fly >= 2, message: A slower bug never gets home in time}
      - {require: sting <= carry, message: It could not carry what it steals}
  drops:
    shape: square

orders:
  - {name: Honey Toast, art: 🍞, sun: 2, flavor: Eaten standing up.}
  - {name: Candles, art: 🕯️, sun: 3, flavor: For reading past bedtime.}
  - {name: Rose Tea, art: 🍵, sun: 1, rose: 1, flavor: One spoonful. Perhaps two.}
  - {name: Pancakes, art: 🥞, sun: 4, flavor: Pour until the plate is gone.}
  - {name: Pink Soap, art: 🧼, rose: 2, flavor: Smells better than it tastes.}
  - {name: Cough Drops, art: 🍬, sun: 1, dusk: 1, flavor: Worth catching a cold for.}
  - {name: Biscuits, art: 🍪, sun: 2, rose: 1, flavor: The tin is always empty.}
  - {name: Cupcake, art: 🧁, sun: 1, rose: 2, flavor: Mostly icing.}
  - {name: Bedtime Milk, art: 🥛, dusk: 2, flavor: Nobody has finished a glass awake.}
  - {name: Market Jar, art: 🍯, sun: 1, rose: 1, dusk: 1, flavor: The whole meadow on a spoon.}
  - {name: Love Letter, art: 💌, rose: 2, dusk: 1, flavor: Sealed with the best wax.}
  - {name: Harvest Pie, art: 🥧, sun: 4, rose: 1, flavor: Cooling on an unguarded sill.}
  - {name: Violin Polish, art: 🎻, sun: 2, dusk: 2, flavor: It sweetens the high notes.}
  - {name: Birthday Cake, art: 🎂, sun: 2, rose: 3, flavor: The queen is two today.}
  - {name: Bear's Ransom, art: 🐻, sun: 3, rose: 2, dusk: 1, flavor: He asked very nicely.}

tiles:
  - {name: Hive, art: art/hive.svg, color: "#5b3410", note: Fill orders here}
  - {name: Sunflower, art: 🌻, color: "#ffe07a", note: "{sun}{sun}{sun}", copies: 3}
  - {name: Rose, art: 🌹, color: "#ffadc2", note: "{rose}{rose}", copies: 3}
  - {name: Hyacinth, art: 🪻, color: "#bfb4ff", note: "{dusk}", copies: 4}
  - {name: Clover, art: ☘️, color: "#8fcb72", copies: 5}
  - {name: Web, art: 🕸️, color: "#49525c", note: Stop here, copies: 3}

bugs:
  - {name: Butterfly, art: 🦋, carry: 2, sting: 0, color: "#12355b"}
  - {name: Bee, art: 🐝, carry: 2, sting: 1, color: "#12355b"}
  - {name: Ladybird, art: 🐞, carry: 4, sting: 0, color: "#12355b"}
  - {from: Butterfly, id: orange-butterfly, color: "#ff9440"}
  - {from: Bee, id: orange-bee, color: "#ff9440"}
  - {from: Ladybird, id: orange-ladybird, color: "#ff9440"}

drops:
  - {art: art/sun.svg, copies: 9}
  - {art: art/rose.svg, color: "#f2597f", copies: 6}
  - {art: art/dusk.svg, color: "#7d6ce8", copies: 4}

reminders:
  - name: Setting Up
    art: none
    text: |
      Two teams of bugs race to fill orders for honey.

      1. Shuffle the tiles into a hexagon, 3 to a side. Swap the **Hive** into a corner.
      2. Put on each flower the drops that it shows: {sun}, {rose} or {dusk}.
      3. Each take the three bugs of one colour. They start at the Hive.
      4. Shuffle the orders, and deal a row of 4, face up.
      5. Whoever last ate honey plays first.
  - name: Your Turn
    art: none
    text: |
      Play each of your bugs once. It moves up to its **Fly** in tiles, and stops if it enters a **Web**. Bugs may share a tile. Then it may do one of these:

      - **Gather** drops from its tile.
      - **Steal** up to its **Sting** in drops from a rival on its tile, but not at the Hive.

      Stack a bug's drops under it, up to its **Carry**. It may shed any at any time.
  - name: Filling Orders
    art: none
    text: |
      To end your turn, you may take one order from the row. Your bugs at the **Hive** shed the drops that it needs.

      Put each drop that you shed on any flower that shows it and has room.

      After both have played, discard the leftmost order if neither took one. Slide the row left, and deal it back up to 4.

      If you cannot, the game ends. **Most points wins**, or in a tie whoever played second.
