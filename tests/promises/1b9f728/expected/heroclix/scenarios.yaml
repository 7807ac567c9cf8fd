game: heroclix
title: City Scenarios
entries:
- entry: scenarios/fog-on-the-quay
  fields: {name: Fog on the Quay, id: null, copies: 1, pieces: [], art: ⚓, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, mode: scenario,
    points: null, text: Wreckers must carry **three Innocents** off their edge by round 10.,
    teams: [{name: Wreckers, figures: [{character: Baron Bilge, name: null, count: 1, leadership: null,
            points: null}, {character: Madame Fog, name: null, count: 1, leadership: null, points: null},
          {character: Wharf Rat, name: null, count: 2, leadership: null, points: null}], objects: 0,
        heroic: false}, {name: Watch, figures: [{character: Captain Beacon, name: null, count: 1,
            leadership: null, points: null}, {character: Night Heron, name: null, count: 1,
            leadership: null, points: null}, {character: Doc Tourniquet, name: null, count: 1,
            leadership: null, points: null}], objects: 0, heroic: false}], innocents: []}
  derived: {innocents: 9, by_evasion: {'3': 3, '4': 3, '5': 3}, by_team: [{name: Wreckers, figures: 4,
        objects: 0, leaders: 1, innocents: 5, points: 205}, {name: Watch, figures: 3, objects: 0,
        leaders: 1, innocents: 4, points: 210}]}
- entry: scenarios/vault-at-noon
  fields: {name: Vault at Noon, id: null, copies: 1, pieces: [], art: 🏦, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, mode: scenario,
    points: null, text: The first team to carry **four Innocents** off its own edge wins., teams: [
      {name: Robbers, figures: [{character: null, name: Ringleader, count: 1, leadership: true,
            points: null}, {character: null, name: Thug, count: 2, leadership: null, points: null}],
        objects: 0, heroic: false}, {name: Heroes, figures: [{character: null, name: null, count: 3,
            leadership: null, points: null}], objects: 0, heroic: false}], innocents: []}
  derived: {innocents: 7, by_evasion: {'3': 2, '4': 2, '5': 3}, by_team: [{name: Robbers, figures: 3,
        objects: 0, leaders: 1, innocents: 4, points: null}, {name: Heroes, figures: 3, objects: 0,
        leaders: 0, innocents: 3, points: null}]}
- entry: scenarios/rush-hour
  fields: {name: Rush Hour, id: null, copies: 1, pieces: [], art: 🚇, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, mode: scenario,
    points: null, text: Heroes win by carrying **five Innocents** off their edge. Villains win
      if they have not by round 10., teams: [{name: Villains, figures: [{character: null, name: null,
            count: 5, leadership: null, points: null}], objects: 0, heroic: false}, {name: Heroes,
        figures: [{character: null, name: null, count: 5, leadership: null, points: null}],
        objects: 0, heroic: false}], innocents: []}
  derived: {innocents: 10, by_evasion: {'3': 3, '4': 3, '5': 4}, by_team: [{name: Villains,
        figures: 5, objects: 0, leaders: 0, innocents: 5, points: null}, {name: Heroes, figures: 5,
        objects: 0, leaders: 0, innocents: 5, points: null}]}
- entry: scenarios/opening-night
  fields: {name: Opening Night, id: null, copies: 1, pieces: [], art: 🎭, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, mode: scenario,
    points: null, text: 'Heroes have **eight rounds** to knock out both Phantoms, or the curtain
      falls for good.', teams: [{name: Phantoms, figures: [{character: null, name: null, count: 2,
            leadership: null, points: null}], objects: 0, heroic: false}, {name: Heroes, figures: [
          {character: null, name: null, count: 3, leadership: null, points: null}], objects: 0,
        heroic: false}], innocents: [Waiter, Heiress, Actor, Magician, Movie Star]}
  derived: {innocents: 5, by_evasion: {'4': 2, '5': 3}, by_team: [{name: Phantoms, figures: 2,
        objects: 0, leaders: 0, innocents: 2, points: null}, {name: Heroes, figures: 3, objects: 0,
        leaders: 0, innocents: 3, points: null}]}
- entry: scenarios/market-day
  fields: {name: Market Day, id: null, copies: 1, pieces: [], art: 🧺, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, mode: regular,
    points: null, text: 'Play as usual. At the end, score **15 points** for each Innocent that
      you hold.', teams: [{name: North Side, figures: [], objects: 2, heroic: false}, {name: South
          Side, figures: [], objects: 2, heroic: false}], innocents: []}
  derived: {innocents: 4, by_evasion: {'3': 1, '4': 1, '5': 2}, by_team: [{name: North Side,
        figures: 0, objects: 2, leaders: 0, innocents: 2, points: null}, {name: South Side,
        figures: 0, objects: 2, leaders: 0, innocents: 2, points: null}]}
files:
  cards.pdf:
    pieces: 5
    words: >-
      city scenarios fog on the quay wreckers must carry three innocents off their edge by round
      10 watch vault at noon first team to four its own wins robbers ringleader thug heroes
      rush hour win carrying five villains if they have not opening night eight rounds knock
      out both phantoms or curtain falls for good market day play as usual end score 15 points
      each innocent that you hold north side south
