game: custom
reminders:
  - {name: Façade, text: It’s 5 € – no less.}
