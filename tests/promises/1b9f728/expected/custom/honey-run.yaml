game: custom
title: Honey Run
entries:
- entry: orders/honey-toast
  fields: {name: Honey Toast, id: null, copies: 1, pieces: [], art: 🍞, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Eaten standing up., show_derived: true,
    sun: 2, rose: 0, dusk: 0}
  derived: {needs: '{sun}{sun}', size: 2, points: 2}
- entry: orders/candles
  fields: {name: Candles, id: null, copies: 1, pieces: [], art: 🕯️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: For reading past bedtime., show_derived: true,
    sun: 3, rose: 0, dusk: 0}
  derived: {needs: '{sun}{sun}{sun}', size: 3, points: 3}
- entry: orders/rose-tea
  fields: {name: Rose Tea, id: null, copies: 1, pieces: [], art: 🍵, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: One spoonful. Perhaps two., show_derived: true,
    sun: 1, rose: 1, dusk: 0}
  derived: {needs: '{sun}{rose}', size: 2, points: 3}
- entry: orders/pancakes
  fields: {name: Pancakes, id: null, copies: 1, pieces: [], art: 🥞, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Pour until the plate is gone., show_derived: true,
    sun: 4, rose: 0, dusk: 0}
  derived: {needs: '{sun}{sun}{sun}{sun}', size: 4, points: 4}
- entry: orders/pink-soap
  fields: {name: Pink Soap, id: null, copies: 1, pieces: [], art: 🧼, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Smells better than it tastes., show_derived: true,
    sun: 0, rose: 2, dusk: 0}
  derived: {needs: '{rose}{rose}', size: 2, points: 4}
- entry: orders/cough-drops
  fields: {name: Cough Drops, id: null, copies: 1, pieces: [], art: 🍬, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Worth catching a cold for., show_derived: true,
    sun: 1, rose: 0, dusk: 1}
  derived: {needs: '{sun}{dusk}', size: 2, points: 4}
- entry: orders/biscuits
  fields: {name: Biscuits, id: null, copies: 1, pieces: [], art: 🍪, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: The tin is always empty., show_derived: true,
    sun: 2, rose: 1, dusk: 0}
  derived: {needs: '{sun}{sun}{rose}', size: 3, points: 4}
- entry: orders/cupcake
  fields: {name: Cupcake, id: null, copies: 1, pieces: [], art: 🧁, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Mostly icing., show_derived: true,
    sun: 1, rose: 2, dusk: 0}
  derived: {needs: '{sun}{rose}{rose}', size: 3, points: 5}
- entry: orders/bedtime-milk
  fields: {name: Bedtime Milk, id: null, copies: 1, pieces: [], art: 🥛, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Nobody has finished a glass awake.,
    show_derived: true, sun: 0, rose: 0, dusk: 2}
  derived: {needs: '{dusk}{dusk}', size: 2, points: 6}
- entry: orders/market-jar
  fields: {name: Market Jar, id: null, copies: 1, pieces: [], art: 🍯, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: The whole meadow on a spoon., show_derived: true,
    sun: 1, rose: 1, dusk: 1}
  derived: {needs: '{sun}{rose}{dusk}', size: 3, points: 6}
- entry: orders/love-letter
  fields: {name: Love Letter, id: null, copies: 1, pieces: [], art: 💌, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Sealed with the best wax., show_derived: true,
    sun: 0, rose: 2, dusk: 1}
  derived: {needs: '{rose}{rose}{dusk}', size: 3, points: 7}
- entry: orders/harvest-pie
  fields: {name: Harvest Pie, id: null, copies: 1, pieces: [], art: 🥧, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: Cooling on an unguarded sill., show_derived: true,
    sun: 4, rose: 1, dusk: 0}
  derived: {needs: '{sun}{sun}{sun}{sun}{rose}', size: 5, points: 8}
- entry: orders/violin-polish
  fields: {name: Violin Polish, id: null, copies: 1, pieces: [], art: 🎻, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: It sweetens the high notes., show_derived: true,
    sun: 2, rose: 0, dusk: 2}
  derived: {needs: '{sun}{sun}{dusk}{dusk}', size: 4, points: 8}
- entry: orders/birthday-cake
  fields: {name: Birthday Cake, id: null, copies: 1, pieces: [], art: 🎂, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: The queen is two today., show_derived: true,
    sun: 2, rose: 3, dusk: 0}
  derived: {needs: '{sun}{sun}{rose}{rose}{rose}', size: 5, points: 10}
- entry: orders/bears-ransom
  fields: {name: Bear's Ransom, id: null, copies: 1, pieces: [], art: 🐻, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: He asked very nicely., show_derived: true,
    sun: 3, rose: 2, dusk: 1}
  derived: {needs: '{sun}{sun}{sun}{rose}{rose}{dusk}', size: 6, points: 12}
- entry: tiles/hive
  fields: {name: Hive, id: null, copies: 1, pieces: [], art: art/hive.svg, focus: null, zoom: null,
    fit: null, color: '#5b3410', back: null, face: null, flavor: null, show_derived: true, note: Fill
      orders here}
  derived: {}
- entry: tiles/sunflower
  fields: {name: Sunflower, id: null, copies: 3, pieces: [], art: 🌻, focus: null, zoom: null,
    fit: null, color: '#ffe07a', back: null, face: null, flavor: null, show_derived: true, note: '{sun}{sun}{sun}'}
  derived: {}
- entry: tiles/rose
  fields: {name: Rose, id: null, copies: 3, pieces: [], art: 🌹, focus: null, zoom: null, fit: null,
    color: '#ffadc2', back: null, face: null, flavor: null, show_derived: true, note: '{rose}{rose}'}
  derived: {}
- entry: tiles/hyacinth
  fields: {name: Hyacinth, id: null, copies: 4, pieces: [], art: 🪻, focus: null, zoom: null,
    fit: null, color: '#bfb4ff', back: null, face: null, flavor: null, show_derived: true, note: '{dusk}'}
  derived: {}
- entry: tiles/clover
  fields: {name: Clover, id: null, copies: 5, pieces: [], art: ☘️, focus: null, zoom: null,
    fit: null, color: '#8fcb72', back: null, face: null, flavor: null, show_derived: true, note: null}
  derived: {}
- entry: tiles/web
  fields: {name: Web, id: null, copies: 3, pieces: [], art: 🕸️, focus: null, zoom: null, fit: null,
    color: '#49525c', back: null, face: null, flavor: null, show_derived: true, note: Stop here}
  derived: {}
- entry: bugs/butterfly
  fields: {name: Butterfly, id: null, copies: 1, pieces: [], art: 🦋, focus: null, zoom: null,
    fit: null, color: '#12355b', back: null, face: null, flavor: null, show_derived: true, carry: 2,
    sting: 0}
  derived: {fly: 4}
- entry: bugs/bee
  fields: {name: Bee, id: null, copies: 1, pieces: [], art: 🐝, focus: null, zoom: null, fit: null,
    color: '#12355b', back: null, face: null, flavor: null, show_derived: true, carry: 2, sting: 1}
  derived: {fly: 3}
- entry: bugs/ladybird
  fields: {name: Ladybird, id: null, copies: 1, pieces: [], art: 🐞, focus: null, zoom: null,
    fit: null, color: '#12355b', back: null, face: null, flavor: null, show_derived: true, carry: 4,
    sting: 0}
  derived: {fly: 2}
- entry: bugs/orange-butterfly
  fields: {name: Butterfly, id: orange-butterfly, copies: 1, pieces: [], art: 🦋, focus: null,
    zoom: null, fit: null, color: '#ff9440', back: null, face: null, flavor: null, show_derived: true,
    carry: 2, sting: 0}
  derived: {fly: 4}
- entry: bugs/orange-bee
  fields: {name: Bee, id: orange-bee, copies: 1, pieces: [], art: 🐝, focus: null, zoom: null,
    fit: null, color: '#ff9440', back: null, face: null, flavor: null, show_derived: true, carry: 2,
    sting: 1}
  derived: {fly: 3}
- entry: bugs/orange-ladybird
  fields: {name: Ladybird, id: orange-ladybird, copies: 1, pieces: [], art: 🐞, focus: null,
    zoom: null, fit: null, color: '#ff9440', back: null, face: null, flavor: null, show_derived: true,
    carry: 4, sting: 0}
  derived: {fly: 2}
- entry: drops/drops
  fields: {name: null, id: null, copies: 9, pieces: [], art: art/sun.svg, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true}
  derived: {}
- entry: drops/drops
  fields: {name: null, id: null, copies: 6, pieces: [], art: art/rose.svg, focus: null, zoom: null,
    fit: null, color: '#f2597f', back: null, face: null, flavor: null, show_derived: true}
  derived: {}
- entry: drops/drops
  fields: {name: null, id: null, copies: 4, pieces: [], art: art/dusk.svg, focus: null, zoom: null,
    fit: null, color: '#7d6ce8', back: null, face: null, flavor: null, show_derived: true}
  derived: {}
- entry: reminders/setting-up
  fields: {name: Setting Up, id: null, copies: 1, pieces: [], art: none, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, text: 'Two
      teams of bugs race to fill orders for honey.


      1. Shuffle the tiles into a hexagon, 3 to a side. Swap the **Hive** into a corner.

      2. Put on each flower the drops that it shows: {sun}, {rose} or {dusk}.

      3. Each take the three bugs of one colour. They start at the Hive.

      4. Shuffle the orders, and deal a row of 4, face up.

      5. Whoever last ate honey plays first.'}
  derived: {}
- entry: reminders/your-turn
  fields: {name: Your Turn, id: null, copies: 1, pieces: [], art: none, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, text: 'Play
      each of your bugs once. It moves up to its **Fly** in tiles, and stops if it enters a
      **Web**. Bugs may share a tile. Then it may do one of these:


      - **Gather** drops from its tile.

      - **Steal** up to its **Sting** in drops from a rival on its tile, but not at the Hive.


      Stack a bug''s drops under it, up to its **Carry**. It may shed any at any time.'}
  derived: {}
- entry: reminders/filling-orders
  fields: {name: Filling Orders, id: null, copies: 1, pieces: [], art: none, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, text: 'To
      end your turn, you may take one order from the row. Your bugs at the **Hive** shed the
      drops that it needs.


      Put each drop that you shed on any flower that shows it and has room.


      After both have played, discard the leftmost order if neither took one. Slide the row
      left, and deal it back up to 4.


      If you cannot, the game ends. **Most points wins**, or in a tie whoever played second.'}
  derived: {}
files:
  cards.pdf:
    pieces: 18
    words: >-
      honey run toast eaten standing up candles for reading past bedtime rose tea one spoonful
      perhaps two pancakes pour until the plate is gone pink soap smells better than it tastes
      cough drops worth catching a cold biscuits tin always empty cupcake mostly icing milk
      nobody has finished glass awake market jar whole meadow on spoon love letter sealed with
      best wax harvest pie cooling an unguarded sill violin polish sweetens high notes birthday
      cake queen today bear s ransom he asked very nicely hive web setting teams of bugs race
      to fill orders 1 shuffle tiles into hexagon 3 side swap corner 2 put each flower that
      shows or take three colour they start at 4 and deal row face 5 whoever last ate plays
      first your turn play once moves its fly in stops if enters may share tile then do these
      gather from steal sting rival but not stack bug under carry shed any time filling end
      you order needs drop room after both have played discard leftmost neither took slide left
      back cannot game ends most points wins tie second
  tokens.pdf:
    pieces: 44
    words: >-
      honey run hive sunflower rose hyacinth clover web butterfly bee ladybird
