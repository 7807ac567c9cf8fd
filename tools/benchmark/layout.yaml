# The card of protograf_cards.py, with its text inside the safe area.
unit: in
boxes:
  - {shape: rectangle, at: [0, 0, 2.5, 0.62], fill: band}
  - {picture: "{{ art }}", at: [0.08, 0.06, 0.5, 0.5]}
  - text: "{{ name }}\n{{ general }}, {{ points }} points"
    at: [0.64, 0.16, 1.72, 0.4]
    size: 9
    bold: true
    color: on_band
  - text: "{{ species }}, {{ class }}, {{ personality }}, {{ size }} {{ height }}"
    at: [0.14, 0.65, 2.22, 0.14]
    size: 6.5
  - name: stat
    text: "Life\n{{ life }}"
    at: [0.13, 0.8, 0.42, 0.28]
    fill: "#8c1d40"
    size: 7
    bold: true
    color: white
    align: center
    valign: middle
  - {from: stat, text: "Move\n{{ move }}", at: [0.58, 0.8, 0.42, 0.28], fill: "#25683a"}
  - {from: stat, text: "Range\n{{ range }}", at: [1.04, 0.8, 0.42, 0.28], fill: "#4a505a"}
  - {from: stat, text: "Attack\n{{ attack }}", at: [1.5, 0.8, 0.42, 0.28], fill: "#b03a10"}
  - {from: stat, text: "Defense\n{{ defense }}", at: [1.95, 0.8, 0.42, 0.28], fill: "#1f5596"}
  - text: |-
      {{ powers[0].name | upper }}. {{ powers[0].text }}
      {% if powers | length > 1 %}{{ powers[1].name | upper }}. {{ powers[1].text }}{% endif %}
      {% if powers | length > 2 %}{{ powers[2].name | upper }}. {{ powers[2].text }}{% endif %}
    at: [0.14, 1.12, 2.22, 2.1]
    size: 9
  - text: "{{ rarity }} {{ unit }}, figures: {{ figures }}"
    at: [0.14, 3.24, 2.22, 0.12]
    size: 6
    align: center
