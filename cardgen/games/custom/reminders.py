"""With no rules of a game, the only card that cardgen writes is that of the set's powers."""

from cardgen.games.shared.reminders import reminders

REMINDERS = reminders()
