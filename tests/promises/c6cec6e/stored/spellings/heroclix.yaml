# Each field under each of its other names.
game: heroclix
innocents:
  - {title: Innocent 1, qty: 0, image: 🐕, ev: 4}
  - {card name: Innocent 2, quantity: 0, picture: 🐕, eva: 4}
  - {title: Innocent 3, count: 0, emoji: 🐕, evade: 4}
  - {card name: Innocent 4, qty: 0, image: 🐕, evasion value: 4}
  - {title: Innocent 5, quantity: 0, picture: 🐕, evasión: 4}
treasures:
  - {name: Treasure 1, copies: 0, wt: heavy, pts: 5}
  - {name: Treasure 2, copies: 0, type: heavy, vp: 5}
  - {name: Treasure 3, copies: 0, wt: heavy, victory points: 5}
  - {name: Treasure 4, copies: 0, type: heavy, value: 5}
  - {name: Treasure 5, copies: 0, wt: heavy, worth: 5}
objects:
  - {name: Object 1, copies: 0, wt: heavy}
  - {name: Object 2, copies: 0, type: heavy}
characters:
  - {name: Character 1, copies: 0, pts: 30, start: 2, identity: Al, tamaño: giant, speed type: wing,
     rng: 4, bolts: 2, passengers: 3, keyword: [Spy], team: [Crew], im: [water], it: [elevated],
     spd: [8, 7], atk: [9, 8], def: [16, 15], dmg: [2, 1], special powers: [{title: Knack,
         description: Works., row: trait, gives: [quake], points: 5}]}
  - {name: Character 2, copies: 0, cost: 30, starting lines: 2, identity: Al, tamaño: giant,
     movement type: wing, alcance: 4, target: 2, carry: 3, keyword: [Spy], teams: [Crew],
     im: [water], it: [elevated], move: [8, 7], att: [9, 8], defensa: [16, 15], dam: [2, 1],
     traits: [{title: Knack, effect: Works., type: trait, gives: [quake], pts: 5}]}
  - {name: Character 3, copies: 0, point value: 30, starting clicks: 2, identity: Al, tamaño: giant,
     speed type: wing, rng: 4, objetivos: 2, passengers: 3, keyword: [Spy], team ability: [
       Crew], im: [water], it: [elevated], velocidad: [8, 7], ataque: [9, 8], def: [16, 15],
     daño: [2, 1], poderes: [{title: Knack, description: Works., row: trait, gives: [quake],
         points: 5}]}
  - {name: Character 4, copies: 0, point values: 30, start: 2, identity: Al, tamaño: giant,
     movement type: wing, alcance: 4, bolts: 2, carry: 3, keyword: [Spy], ta: [Crew], im: [
       water], it: [elevated], spd: [8, 7], atk: [9, 8], defensa: [16, 15], dmg: [2, 1], special powers: [
       {title: Knack, effect: Works., type: trait, gives: [quake], pts: 5}]}
  - {name: Character 5, copies: 0, puntos: 30, starting lines: 2, identity: Al, tamaño: giant,
     speed type: wing, rng: 4, target: 2, passengers: 3, keyword: [Spy], team: [Crew], im: [
       water], it: [elevated], move: [8, 7], att: [9, 8], def: [16, 15], dam: [2, 1], traits: [
       {title: Knack, description: Works., row: trait, gives: [quake], points: 5}]}
scenarios:
  - {name: Scenario 1, copies: 0, type: regular, description: Win., players: [{team: Us, objects given up: 1,
         force: [{figure: Thug, qty: 2, leader: true}, {from: Character 1}]}], cast: [Innocent
         1]}
  - {name: Scenario 2, copies: 0, type: regular, objective: Win., sides: [{player: Us, objects given up: 1,
         characters: [{figure: Thug, quantity: 2, leader: true}, {from: Character 1}]}], cast: [
       Innocent 1]}
  - {name: Scenario 3, copies: 0, type: regular, goal: Win., players: [{team: Us, objects given up: 1,
         force: [{figure: Thug, copies: 2, leader: true}, {from: Character 1}]}], cast: [
       Innocent 1]}
reminders:
  - {name: Reminder 1, copies: 0, description: Go., flavor text: Hm.}
  - {name: Reminder 2, copies: 0, body: Go., flavor text: Hm.}
  - {name: Reminder 3, copies: 0, effect: Go., flavor text: Hm.}
  - {name: Reminder 4, copies: 0, rules text: Go., flavor text: Hm.}
