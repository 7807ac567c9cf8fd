game: heroclix
title: Heroclix
entries:
- entry: innocents/innocent-1
  fields: {name: Innocent 1, id: null, copies: 0, art: 🐕, focus: null, fit: null, flavor: null,
    evasion: 4}
- entry: innocents/innocent-2
  fields: {name: Innocent 2, id: null, copies: 0, art: 🐕, focus: null, fit: null, flavor: null,
    evasion: 4}
- entry: innocents/innocent-3
  fields: {name: Innocent 3, id: null, copies: 0, art: 🐕, focus: null, fit: null, flavor: null,
    evasion: 4}
- entry: innocents/innocent-4
  fields: {name: Innocent 4, id: null, copies: 0, art: 🐕, focus: null, fit: null, flavor: null,
    evasion: 4}
- entry: innocents/innocent-5
  fields: {name: Innocent 5, id: null, copies: 0, art: 🐕, focus: null, fit: null, flavor: null,
    evasion: 4}
- entry: treasures/treasure-1
  fields: {name: Treasure 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy, points: 5}
- entry: treasures/treasure-2
  fields: {name: Treasure 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy, points: 5}
- entry: treasures/treasure-3
  fields: {name: Treasure 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy, points: 5}
- entry: treasures/treasure-4
  fields: {name: Treasure 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy, points: 5}
- entry: treasures/treasure-5
  fields: {name: Treasure 5, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy, points: 5}
- entry: objects/object-1
  fields: {name: Object 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy}
- entry: objects/object-2
  fields: {name: Object 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    weight: heavy}
- entry: characters/character-1
  fields: {name: Character 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    points: [30], starts: [2], real_name: Al, size: giant, movement: wing, range: 4, targets: 2,
    passenger: 3, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Spy],
    team_abilities: [Crew], improved_movement: [water], improved_targeting: [elevated], speed: [
      '8', '7'], attack: ['9', '8'], defense: ['16', '15'], damage: ['2', '1'], powers: [{name: Knack,
        text: Works., slot: trait, grants: [Quake], cost: 5}]}
- entry: characters/character-2
  fields: {name: Character 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    points: [30], starts: [2], real_name: Al, size: giant, movement: wing, range: 4, targets: 2,
    passenger: 3, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Spy],
    team_abilities: [Crew], improved_movement: [water], improved_targeting: [elevated], speed: [
      '8', '7'], attack: ['9', '8'], defense: ['16', '15'], damage: ['2', '1'], powers: [{name: Knack,
        text: Works., slot: trait, grants: [Quake], cost: 5}]}
- entry: characters/character-3
  fields: {name: Character 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    points: [30], starts: [2], real_name: Al, size: giant, movement: wing, range: 4, targets: 2,
    passenger: 3, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Spy],
    team_abilities: [Crew], improved_movement: [water], improved_targeting: [elevated], speed: [
      '8', '7'], attack: ['9', '8'], defense: ['16', '15'], damage: ['2', '1'], powers: [{name: Knack,
        text: Works., slot: trait, grants: [Quake], cost: 5}]}
- entry: characters/character-4
  fields: {name: Character 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    points: [30], starts: [2], real_name: Al, size: giant, movement: wing, range: 4, targets: 2,
    passenger: 3, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Spy],
    team_abilities: [Crew], improved_movement: [water], improved_targeting: [elevated], speed: [
      '8', '7'], attack: ['9', '8'], defense: ['16', '15'], damage: ['2', '1'], powers: [{name: Knack,
        text: Works., slot: trait, grants: [Quake], cost: 5}]}
- entry: characters/character-5
  fields: {name: Character 5, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    points: [30], starts: [2], real_name: Al, size: giant, movement: wing, range: 4, targets: 2,
    passenger: 3, vehicle: false, indomitable: false, sharpshooter: false, keywords: [Spy],
    team_abilities: [Crew], improved_movement: [water], improved_targeting: [elevated], speed: [
      '8', '7'], attack: ['9', '8'], defense: ['16', '15'], damage: ['2', '1'], powers: [{name: Knack,
        text: Works., slot: trait, grants: [Quake], cost: 5}]}
- entry: scenarios/scenario-1
  fields: {name: Scenario 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    mode: regular, text: Win., teams: [{name: Us, figures: [{character: null, name: Thug, count: 2,
            leadership: true}, {character: Character 1, name: null, count: 1, leadership: null}],
        objects: 1}], innocents: [Innocent 1]}
- entry: scenarios/scenario-2
  fields: {name: Scenario 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    mode: regular, text: Win., teams: [{name: Us, figures: [{character: null, name: Thug, count: 2,
            leadership: true}, {character: Character 1, name: null, count: 1, leadership: null}],
        objects: 1}], innocents: [Innocent 1]}
- entry: scenarios/scenario-3
  fields: {name: Scenario 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: null,
    mode: regular, text: Win., teams: [{name: Us, figures: [{character: null, name: Thug, count: 2,
            leadership: true}, {character: Character 1, name: null, count: 1, leadership: null}],
        objects: 1}], innocents: [Innocent 1]}
- entry: reminders/reminder-1
  fields: {name: Reminder 1, id: null, copies: 0, art: null, focus: null, fit: null, flavor: Hm.,
    rule: null, text: Go.}
- entry: reminders/reminder-2
  fields: {name: Reminder 2, id: null, copies: 0, art: null, focus: null, fit: null, flavor: Hm.,
    rule: null, text: Go.}
- entry: reminders/reminder-3
  fields: {name: Reminder 3, id: null, copies: 0, art: null, focus: null, fit: null, flavor: Hm.,
    rule: null, text: Go.}
- entry: reminders/reminder-4
  fields: {name: Reminder 4, id: null, copies: 0, art: null, focus: null, fit: null, flavor: Hm.,
    rule: null, text: Go.}
files: {}
