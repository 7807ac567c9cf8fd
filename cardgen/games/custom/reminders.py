"""With no rules to write a card from, every reminder is typed out."""

from dataclasses import replace
from typing import ClassVar

from pydantic import Field

from cardgen.games.shared.reminders import Reminder, reminders
from cardgen.model.entries import Entry
from cardgen.model.fields import Prose


class TypedReminder(Entry):
    text: Prose = Field(description="The card's text.")

    rule: ClassVar[None] = None
    other_names = Reminder.other_names


REMINDERS = replace(
    reminders(),
    description="Cards that recall a rule, written with `name` and `text`.",
    model=TypedReminder,  # type: ignore[arg-type]
    checks=(),
    fill_in=None,
)
