# The cast of the fan variant "Don't Spare the Innocents", and Treasures for villains to steal.
# Copy this file to start a set of your own, or borrow from it:
#
#   use:
#     - cardgen:heroclix/innocents
#   innocents:
#     - from: Doctor
#       copies: 3
game: heroclix
title: Innocents and Treasures

# `evasion` is an Innocent's move and the 2d6 roll that captures it.
# `art` is an emoji, two emoji (a figure and its prop), or the path of a picture.
innocents:
  # These six have the variant's own values.
  - name: Schoolkid
    evasion: 3
    art: 🧒🏾🎒
  - name: Shopper
    evasion: 3
    art: 👩🏻‍🦰🛍️
  - name: Scientist
    evasion: 4
    art: 👩🏽‍🔬
  - name: Doctor
    evasion: 4
    art: 👨🏿‍⚕️
  - name: Magician
    evasion: 5
    art: 🤵🏽‍♂️🎩
  - name: Customer
    evasion: 5
    art: 🧔🏽🛒

  # The variant gives the rest no value, so theirs are suggested. There are 11 of each Evasion.
  # Suggested 3: slow, or slow to notice.
  - name: Sommelier
    evasion: 3
    art: 🤵🏾‍♀️🍷
  - name: Chef
    evasion: 3
    art: 👨🏽‍🍳
  - name: Professor
    evasion: 3
    art: 👴🏿📚
  - name: Nanny
    evasion: 3
    art: 👩🏼‍🦱🧸
  - name: Mayor
    evasion: 3
    art: 👩🏿‍🦳🏛️
  - name: Usher
    evasion: 3
    art: 🧑🏻‍🦱🎟️
  - name: Patron of the Arts
    evasion: 3
    art: 👵🏼🎻
  - name: Millionaire
    evasion: 3
    art: 👳🏽‍♂️💰
  - name: Fisherman
    evasion: 3
    art: 👨🏼‍🦳🐟

  # Suggested 4: keep their heads.
  - name: Art Dealer
    evasion: 4
    art: 🧕🏽🖼️
  - name: Parisienne
    evasion: 4
    art: 👩🏻‍🎨
  - name: Architect
    evasion: 4
    art: 👷🏾‍♀️📐
  - name: Museum Guard
    evasion: 4
    art: 👮🏼‍♀️🏺
  - name: Waiter
    evasion: 4
    art: 🤵🏻‍♂️🍝
  - name: Heiress
    evasion: 4
    art: 👸🏽
  - name: Stewardess
    evasion: 4
    art: 👩🏾✈️
  - name: Schoolteacher
    evasion: 4
    art: 👩🏻‍🏫
  - name: Chauffeur
    evasion: 4
    art: 👨🏼‍✈️🚘

  # Suggested 5: quick, trained, or used to dodging a crowd.
  - name: Actor
    evasion: 5
    art: 👨🏾‍🦱🎭
  - name: Bank Guard
    evasion: 5
    art: 👮🏿‍♂️🏦
  - name: Collegian
    evasion: 5
    art: 👩🏾‍🎓
  - name: Movie Star
    evasion: 5
    art: 👱🏼‍♀️🎬
  - name: Sports Star
    evasion: 5
    art: 👩🏿‍🦱🏀
  - name: Sailor
    evasion: 5
    art: 👨🏻‍🦰⚓
  - name: Pilot
    evasion: 5
    art: 👩🏽‍✈️
  - name: Courier
    evasion: 5
    art: 🧑🏽📦
  - name: Newspaper Boy
    evasion: 5
    art: 👦🏻📰

# The variant names Treasures but has no rules for them. Suggested: a Treasure is a light or
# heavy object that is worth victory points. All these values are suggested.
treasures:
  - name: Vintage Bottle
    weight: light
    points: 10
    art: 🍾
  - name: Ancient Scroll
    weight: light
    points: 15
    art: 📜
  - name: Secret Formula
    weight: light
    points: 20
    art: 🧪
  - name: Master’s Violin
    weight: light
    points: 25
    art: 🎻
  - name: Heirloom Ring
    weight: light
    points: 25
    art: 💍
  - name: Star Diamond
    weight: light
    points: 30
    art: 💎
  - name: Royal Crown
    weight: light
    points: 40
    art: 👑
  - name: Bank Haul
    weight: heavy
    points: 30
    art: 💰
  - name: Champions’ Cup
    weight: heavy
    points: 35
    art: 🏆
  - name: Temple Urn
    weight: heavy
    points: 40
    art: 🏺
  - name: Old Master
    weight: heavy
    points: 50
    art: 🖼️
  - name: Stone Idol
    weight: heavy
    points: 60
    art: 🗿

# `rule` prints a card that cardgen writes from the rules.
reminders:
  - rule: innocents
    art: 😱
  - name: Treasures
    art: 🗝️
    text: |
      **Suggested rule.** A Treasure is a light or heavy object. Whoever holds it when the game ends scores its {treasure} **points**.

      The variant fixes the Evasion of the Schoolkid, Shopper, Scientist, Doctor, Magician and Customer. All other values on these tokens are **suggested**.
