game: heroclix
title: Innocents and Treasures
entries:
- entry: innocents/schoolkid
  fields: {name: Schoolkid, id: null, copies: 1, pieces: [], art: 🧒🏾🎒, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/shopper
  fields: {name: Shopper, id: null, copies: 1, pieces: [], art: 👩🏻‍🦰🛍️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/scientist
  fields: {name: Scientist, id: null, copies: 1, pieces: [], art: 👩🏽‍🔬, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/doctor
  fields: {name: Doctor, id: null, copies: 1, pieces: [], art: 👨🏿‍⚕️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/magician
  fields: {name: Magician, id: null, copies: 1, pieces: [], art: 🤵🏽‍♂️🎩, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/customer
  fields: {name: Customer, id: null, copies: 1, pieces: [], art: 🧔🏽🛒, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/sommelier
  fields: {name: Sommelier, id: null, copies: 1, pieces: [], art: 🤵🏾‍♀️🍷, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/chef
  fields: {name: Chef, id: null, copies: 1, pieces: [], art: 👨🏽‍🍳, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/professor
  fields: {name: Professor, id: null, copies: 1, pieces: [], art: 👴🏿📚, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/nanny
  fields: {name: Nanny, id: null, copies: 1, pieces: [], art: 👩🏼‍🦱🧸, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/mayor
  fields: {name: Mayor, id: null, copies: 1, pieces: [], art: 👩🏿‍🦳🏛️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/usher
  fields: {name: Usher, id: null, copies: 1, pieces: [], art: 🧑🏻‍🦱🎟️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/patron-of-the-arts
  fields: {name: Patron of the Arts, id: null, copies: 1, pieces: [], art: 👵🏼🎻, focus: null,
    zoom: null, fit: null, color: null, back: null, face: null, flavor: null, show_derived: true,
    evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/millionaire
  fields: {name: Millionaire, id: null, copies: 1, pieces: [], art: 👳🏽‍♂️💰, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/fisherman
  fields: {name: Fisherman, id: null, copies: 1, pieces: [], art: 👨🏼‍🦳🐟, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 3}
  derived: {move: 3, roll_needed: 3, capture_chance: 0.972222, max_from_center: 3}
- entry: innocents/art-dealer
  fields: {name: Art Dealer, id: null, copies: 1, pieces: [], art: 🧕🏽🖼️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/parisienne
  fields: {name: Parisienne, id: null, copies: 1, pieces: [], art: 👩🏻‍🎨, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/architect
  fields: {name: Architect, id: null, copies: 1, pieces: [], art: 👷🏾‍♀️📐, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/museum-guard
  fields: {name: Museum Guard, id: null, copies: 1, pieces: [], art: 👮🏼‍♀️🏺, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/waiter
  fields: {name: Waiter, id: null, copies: 1, pieces: [], art: 🤵🏻‍♂️🍝, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/heiress
  fields: {name: Heiress, id: null, copies: 1, pieces: [], art: 👸🏽, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/stewardess
  fields: {name: Stewardess, id: null, copies: 1, pieces: [], art: 👩🏾✈️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/schoolteacher
  fields: {name: Schoolteacher, id: null, copies: 1, pieces: [], art: 👩🏻‍🏫, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/chauffeur
  fields: {name: Chauffeur, id: null, copies: 1, pieces: [], art: 👨🏼‍✈️🚘, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 4}
  derived: {move: 4, roll_needed: 4, capture_chance: 0.916667, max_from_center: 4}
- entry: innocents/actor
  fields: {name: Actor, id: null, copies: 1, pieces: [], art: 👨🏾‍🦱🎭, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/bank-guard
  fields: {name: Bank Guard, id: null, copies: 1, pieces: [], art: 👮🏿‍♂️🏦, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/collegian
  fields: {name: Collegian, id: null, copies: 1, pieces: [], art: 👩🏾‍🎓, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/movie-star
  fields: {name: Movie Star, id: null, copies: 1, pieces: [], art: 👱🏼‍♀️🎬, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/sports-star
  fields: {name: Sports Star, id: null, copies: 1, pieces: [], art: 👩🏿‍🦱🏀, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/sailor
  fields: {name: Sailor, id: null, copies: 1, pieces: [], art: 👨🏻‍🦰⚓, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/pilot
  fields: {name: Pilot, id: null, copies: 1, pieces: [], art: 👩🏽‍✈️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/courier
  fields: {name: Courier, id: null, copies: 1, pieces: [], art: 🧑🏽📦, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: innocents/newspaper-boy
  fields: {name: Newspaper Boy, id: null, copies: 1, pieces: [], art: 👦🏻📰, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, evasion: 5}
  derived: {move: 5, roll_needed: 5, capture_chance: 0.833333, max_from_center: 5}
- entry: treasures/vintage-bottle
  fields: {name: Vintage Bottle, id: null, copies: 1, pieces: [], art: 🍾, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 10}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/ancient-scroll
  fields: {name: Ancient Scroll, id: null, copies: 1, pieces: [], art: 📜, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 15}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/secret-formula
  fields: {name: Secret Formula, id: null, copies: 1, pieces: [], art: 🧪, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 20}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/masters-violin
  fields: {name: Master’s Violin, id: null, copies: 1, pieces: [], art: 🎻, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 25}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/heirloom-ring
  fields: {name: Heirloom Ring, id: null, copies: 1, pieces: [], art: 💍, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 25}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/star-diamond
  fields: {name: Star Diamond, id: null, copies: 1, pieces: [], art: 💎, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 30}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/royal-crown
  fields: {name: Royal Crown, id: null, copies: 1, pieces: [], art: 👑, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: light,
    text: null, points: 40}
  derived: {close_damage_bonus: 1, throw_damage: 2, throw_range: 6, needs_super_strength: false}
- entry: treasures/bank-haul
  fields: {name: Bank Haul, id: null, copies: 1, pieces: [], art: 💰, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: 30}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: treasures/champions-cup
  fields: {name: Champions’ Cup, id: null, copies: 1, pieces: [], art: 🏆, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: 35}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: treasures/temple-urn
  fields: {name: Temple Urn, id: null, copies: 1, pieces: [], art: 🏺, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: 40}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: treasures/old-master
  fields: {name: Old Master, id: null, copies: 1, pieces: [], art: 🖼️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: 50}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: treasures/stone-idol
  fields: {name: Stone Idol, id: null, copies: 1, pieces: [], art: 🗿, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, weight: heavy,
    text: null, points: 60}
  derived: {close_damage_bonus: 2, throw_damage: 3, throw_range: 6, needs_super_strength: true}
- entry: reminders/innocents
  fields: {name: Innocents, id: innocents, copies: 1, pieces: [], art: 😱, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: innocents,
    text: null}
  derived: {}
- entry: reminders/treasures
  fields: {name: Treasures, id: null, copies: 1, pieces: [], art: 🗝️, focus: null, zoom: null,
    fit: null, color: null, back: null, face: null, flavor: null, show_derived: true, rule: null,
    text: '**Suggested rule.** A Treasure is a light or heavy object. Whoever holds it when
      the game ends scores its {treasure} **points**.


      The variant fixes the Evasion of the Schoolkid, Shopper, Scientist, Doctor, Magician and
      Customer. All other values on these tokens are **suggested**.'}
  derived: {}
files:
  cards.pdf:
    pieces: 2
    words: >-
      innocents and treasures schoolkid shopper scientist doctor magician customer suggested
      rule a treasure is light or heavy object whoever holds it when the game ends scores its
      points variant fixes evasion of all other values on these tokens are
  tokens.pdf:
    pieces: 45
    words: >-
      innocents and treasures schoolkid shopper scientist doctor magician customer sommelier
      chef professor nanny mayor usher patron of the arts millionaire fisherman art dealer parisienne
      architect museum guard waiter heiress stewardess schoolteacher chauffeur actor bank collegian
      movie star sports sailor pilot courier newspaper boy vintage bottle ancient scroll secret
      formula master s violin heirloom ring diamond royal crown haul champions cup temple urn
      old stone idol
