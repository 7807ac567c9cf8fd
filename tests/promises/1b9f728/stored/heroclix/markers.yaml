# What the rules make players track. Each marker is small enough to share a figure's square.
game: heroclix
title: Markers

custom:
  action markers:
    shape: token
    size: 1in
    label: Token
    color: "#1c4f96"
  captor markers:
    shape: token
    size: 1in
    label: Speed −3
    color: "#a5212f"
  protector markers:
    shape: token
    size: 1in
    label: Speed −3
    color: "#1d7044"

# A figure takes one for each costed action, and may hold two.
action markers:
  - {name: Action, art: ⏳, copies: 20}

# For whoever holds an Innocent. Range attacks cannot reach a captor, but do reach a Protector.
captor markers:
  - {name: Captor, art: ⛓️, copies: 5}
protector markers:
  - {name: Protector, art: 🛡️, copies: 5}
