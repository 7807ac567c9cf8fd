"""Makes a record of each entry of a section, with its `from`, defaults and art resolved."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from textwrap import shorten
from typing import Any

from cardgen.checking.art import find_art, is_no_picture
from cardgen.checking.glossary import look_up_powers
from cardgen.checking.looks.finished import finished
from cardgen.checking.looks.symbols import brought_along
from cardgen.checking.normalising import Normaliser, UnknownKeys, without_blanks
from cardgen.checking.typos import named_by_key, without_stray_dashes
from cardgen.checking.validation import read_model
from cardgen.model import limits
from cardgen.model.diagnostics import Diagnostic, Fault, Finding, error, quote, reporting, warning
from cardgen.model.entries import Entry, Model, Unread
from cardgen.model.kinds import FLAG, PICTURE, CustomKind
from cardgen.model.pieces import Art
from cardgen.model.sets import CardSet, Record, Section, reference_key
from cardgen.model.written.values import Fields, Items, Text, Value, is_blank, slug, texts_in

_MOST_FIELDS, _LONGEST = 3, 40


class SectionReader:
    def __init__(
        self, card_set: CardSet, section: Section[Any], defaults: Mapping[str, Value]
    ) -> None:
        self.card_set = card_set
        self.section = section
        self.defaults = defaults
        self.faults = card_set.diagnostics
        self.by_id: dict[str, list[Fields]] = {}
        self.by_name: dict[str, list[Fields]] = {}
        self.inherited_values = self.inherited_letters = 0
        self.used_only = replace(card_set, records=[], _by_id={}, _by_name={})

    def read(self, items: Items) -> None:
        entries = self._normalised(items)
        if not self.section.fill_in:
            entries = without_stray_dashes(entries, self.faults)
        for fields in entries:
            name = _key(fields, "name")
            self.by_id.setdefault(_key(fields, "id") or name, []).append(fields)
            self.by_name.setdefault(name, []).append(fields)
        ids: dict[str, Record[Any]] = {}
        for fields in entries:
            try:
                inherited = self._inherit(fields, 0)
                whole = without_blanks(inherited)
                whole.update([pair for pair in self.defaults.items() if pair[0] not in whole])
                if (inherited is not fields or self.defaults) and not self._has_room_for(whole):
                    return
                record = self._record(whole)
            except Fault as fault:
                self.faults.append(fault.at(fields.get("from", fields).position))
                continue
            except Unread:
                continue
            # Only an id that was typed must be unique, not one inherited or filled in.
            typed = _key(fields, "id")
            if typed and (first := ids.setdefault(typed, record)) is not record:
                line = first.written.position.line
                message = f"the id {quote(record.id)} is taken by the entry on line {line}"
                self.faults.append(
                    record.place(error("duplicate-id", message, "id", hint="change one"))
                )
            self.card_set.add(record)
        if self.section.kind:
            self.faults += _forgotten_names(self.section, self.card_set)

    def _normalised(self, items: Items) -> list[Fields]:
        unknown, entries = UnknownKeys(), []
        normaliser = Normaliser(self.faults, unknown)
        for item in items:
            if (fields := self._as_fields(item)) is not None:
                unknown.entry = fields.position
                entries.append(normaliser.fields(fields, self.section.model, also=("from",)))
        self.faults += unknown.faults(self.card_set.position.file)
        return entries

    def _has_room_for(self, heir: Fields) -> bool:
        """Like an alias, `from` or a default lets a short file stand for a huge one."""
        lengths = [len(text) for _, text in texts_in(heir)]
        self.inherited_values += 2 * len(lengths)  # each has a key
        self.inherited_letters += sum(lengths)
        if self.inherited_values <= limits.VALUES and self.inherited_letters <= limits.FILE_BYTES:
            return True
        message = (
            f"with each `from` and default written out, `{self.section.name}` is past the limit of "
            f"{limits.VALUES:,} values or {limits.FILE_BYTES // 2**20} MB of text"
        )
        finding = error("too-many-values", message, hint="split the set, or use `copies`")
        self.faults.append(finding.at(heir.position))
        self.card_set.complete = False
        return False

    def _as_fields(self, item: Value) -> Fields | None:
        try:
            item = self.section.model.expand(item)
        except Fault as fault:
            self.faults.append(fault.at(item.position))
            return None
        if isinstance(item, Fields):
            return named_by_key(item, self.section.model, self.faults)
        if not is_blank(item):
            name = item[:40] if isinstance(item, Text) and ":" not in item else "…"
            message = f"each of `{self.section.name}` is a group of `field: value` lines"
            hint = f"start it with `- name: {name}`, with a space after each colon"
            self.faults.append(error("wrong-shape", message, hint=hint).at(item.position))
        return None

    def _inherit(self, fields: Fields, depth: int) -> Fields:
        reference = fields.get("from")
        if reference is None or is_blank(reference):
            return fields
        if not isinstance(reference, Text):
            raise Fault(
                "wrong-shape", "`from` takes the name or id of one entry", "write `from: NAME`"
            )
        if depth >= limits.REFERENCE_CHAIN:
            raise Fault(
                "reference-loop",
                f"`from` goes in a circle, or through more than {limits.REFERENCE_CHAIN} entries",
                "write one of these entries out in full",
            )
        base = self._base(reference, fields, depth)
        # What to print is the borrower's choice, and a new name makes a new id.
        left_out = {"copies", *fields, *(["id"] if "name" in fields else [])}
        if "pieces" in self.section.model.model_fields:  # else it is a declared field
            left_out.add("pieces")
        inherited = (pair for pair in base.items() if pair[0] not in left_out)
        return fields.holding((*inherited, *fields.items()))

    def _base(self, reference: Text, fields: Fields, depth: int) -> Fields:
        key = reference_key(reference)

        def originals(index: dict[str, list[Fields]]) -> list[Fields]:
            # An entry that takes the name of its own `from` is a copy, not the original.
            found = index.get(key, ())
            return [each for each in found if each is not fields and _key(each, "from") != key]

        own = originals(self.by_id) or originals(self.by_name)
        if len(own) > 1:
            message = f"{quote(reference)} could be any of {len(own)} entries of this set"
            hint = "give each its own `id`, and refer to that"
            raise Fault("ambiguous-reference", message, hint, reference.position)
        if own:
            return self._inherit(own[0], depth + 1)
        borrowed = self.used_only.matches(self.section.name, reference)
        scope = self.used_only if borrowed else self.card_set
        matches = scope.matches(self.section.name, reference)
        if len(matches) == 1:
            return matches[0].written
        for finding in scope.check_reference(self.section.name, reference):
            self.faults.append(finding.at(reference.position))
        raise Unread(reference)

    def _record(self, fields: Fields) -> Record[Any]:
        if self.section.fill_in:
            for key, default in self.section.fill_in(fields, self.card_set).items():
                fields.setdefault(key, Text(default, fields.position))
        entry = read_model(self.section.model, fields, self.faults)
        kind = self.section.kind
        name = getattr(entry, "name", None) or (_name_from_fields(kind, entry) if kind else "?")
        entry_id = getattr(entry, "id", None) or slug(name) or "piece"
        record = Record(self.section, entry, fields, entry_id, name)
        roots = self.card_set.source.roots
        if isinstance(art := fields.get("art"), Text) and is_no_picture(art, roots):
            record.no_art = True
        elif isinstance(art, Text):
            with reporting(self.faults, art.position):
                found = self._art(art)
                with suppress(Unread):
                    focus = entry.focus or (found.focus if found.stock else None)
                    zoom = entry.zoom or found.zoom
                    record.art = replace(found, focus=focus, fit=entry.fit, zoom=zoom)
        for key in self.section.model.picture_fields():
            if isinstance(picture := fields.get(key), Text):
                with reporting(self.faults, picture.position):
                    if key != "face" or key in self.section.model.more_pictures:
                        record.pictures[key] = self._art(picture)
                    elif not is_no_picture(picture, roots):
                        record.pictures[key] = finished(self._art(picture))
        if lender := self._lender(fields):
            record.symbols = brought_along(self.card_set, lender)
        if glossary := self.card_set.glossary:
            self.faults.extend(map(record.place, look_up_powers(record, glossary)))
        findings = _text_findings(fields, self.section.model)
        self.faults.extend(map(record.place, findings))
        if self.section.complete:
            self.faults.extend(self.section.complete(record, self.card_set))
        return record

    def _lender(self, fields: Fields) -> CardSet | None:
        """The used set that an entry is `from`."""
        if not (reference := _key(fields, "from")):
            return None
        name = self.section.name
        originals = self.used_only.matches(name, reference)
        holders = (
            each for each in self.card_set.used if each.matches(name, reference) == originals
        )
        return next(holders, None) if originals else None

    def _art(self, written: Text) -> Art:
        """Art that `from` brings along is read with the rights of the set that names it."""
        card_set = self.card_set
        lenders = (each for each in card_set.used if each.position.file == written.position.file)
        roots = next(lenders, card_set).source.roots
        art = find_art(written, roots)
        if not art.stock and roots != card_set.source.roots:
            readable = dict.fromkeys((*card_set.look.roots, *art.files))
            card_set.look = replace(card_set.look, roots=tuple(readable))
        return art


def _key(fields: Fields, name: str) -> str:
    """A field as a reference would spell it; empty if it is not there."""
    value = fields.get(name)
    return reference_key(value) if isinstance(value, Text) and not is_blank(value) else ""


def _name_from_fields(kind: CustomKind, entry: Entry) -> str:
    """Names a nameless entry for its id and messages. Unlike a row's number, this is stable."""
    fields = (each for each in kind.fields if each.type not in (FLAG, PICTURE) and not each.many)
    values = [getattr(entry, each.attribute, None) for each in fields]
    words = [str(each).removesuffix(".0") for each in values if each is not None]
    return shorten(" ".join(words[:_MOST_FIELDS]), _LONGEST, placeholder="") or kind.label


def _forgotten_names(section: Section[Any], card_set: CardSet) -> Iterator[Diagnostic]:
    records = [each for each in card_set.records if each.section is section]
    nameless = [each for each in records if "name" not in each.written]
    if 0 < len(nameless) < len(records):
        which = "this entry has" if len(nameless) == 1 else f"{len(nameless):,} entries have"
        message = f"{which} no `name`, though others in `{section.name}` have one"
        yield nameless[0].place(warning("no-name", message, hint="add `name` if it was forgotten"))


def _text_findings(fields: Fields, model: type[Model]) -> Iterator[Finding]:
    length = 0
    for path, text in texts_in(fields):
        length += len(text)
        if text.doubt and not text.spoilt:
            yield replace(text.doubt, field=path)
    if length > limits.ENTRY_TEXT_LENGTH:
        limit = limits.ENTRY_TEXT_LENGTH
        yield error(
            "text-too-long",
            f"this entry has {length:,} characters; the limit is {limit:,}",
            hint="shorten it, or split it into several entries",
        )
