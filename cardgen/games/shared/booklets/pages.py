"""What a booklet's pages hold: its title, its contents and its text."""

from collections.abc import Iterator
from itertools import count, groupby
from typing import Any

from cardgen.assets.emoji import CREDIT
from cardgen.games.shared.booklets.figures import shown_piece
from cardgen.games.shared.booklets.manuscripts import GLOSSARY, Manuscript
from cardgen.games.shared.booklets.tables import with_whole_pieces
from cardgen.games.shared.faces import inked
from cardgen.games.shared.glossary import powers_used
from cardgen.model.booklets import HALF_PAGE, TEMPLATE, WHOLE_PAGE, Node, changed, every_node
from cardgen.model.glossary import term_key
from cardgen.model.markup import Badge, literal, rich, symbol
from cardgen.model.pieces import Face
from cardgen.model.sets import CardSet, Record
from cardgen.model.written.values import fold

_HEADINGS = ("h1", "h2", "h3", "h4", "h5", "h6")
_TEXT_WIDTHS = WHOLE_PAGE.width - 192, HALF_PAGE.width - 88  # within the margins of booklet.css
_WORTH_CONTENTS = 5
_LONG_CONTENTS = 60  # with more lines, it lists only the chapters


def booklet_face(record: Record[Any], manuscript: Manuscript, card_set: CardSet) -> Face:
    entry, game = record.entry, card_set.game
    nodes, subtitle = manuscript.nodes, entry.subtitle
    if nodes and nodes[0].kind == "h1" and not any(each.kind == "h1" for each in nodes[1:]):
        title = nodes[0].words.strip()  # the file's own title, which must not print twice
        if fold(title) == fold(record.name):
            nodes = nodes[1:]
        elif entry.file and not subtitle and "{" not in title:
            nodes, subtitle = nodes[1:], title
    levels = sorted({each.kind for each in every_node(nodes) if each.kind in _HEADINGS})
    anchors = count(1)

    def finish(node: Node) -> Iterator[Node]:
        if node.kind in levels:
            yield node._replace(kind=_HEADINGS[levels.index(node.kind)], value=f"h{next(anchors)}")
        elif node.kind == "piece":
            yield shown_piece(node, card_set)
        elif node.kind == GLOSSARY:
            yield node._replace(children=tuple(_terms(node.line, card_set)))
        else:
            yield node

    folded = entry.binding == "folded"
    room = _TEXT_WIDTHS[folded]
    nodes = changed(changed(nodes, finish), lambda node: with_whole_pieces(node, room))
    listed = [each for each in nodes if each.kind in _HEADINGS[:2]]
    if len(listed) > _LONG_CONTENTS:
        listed = [each for each in listed if each.kind == "h1"]
    has_contents = len(listed) >= _WORTH_CONTENTS if entry.contents is None else entry.contents
    context = {
        "name": record.printed_name,
        "subtitle": subtitle,
        "flavor": rich(entry.flavor or "", card_set.symbols),
        "nodes": nodes,
        "file": manuscript.file,
        "contents": tuple(listed) if has_contents else (),
        "contents_label": card_set.words("shared.booklet.contents"),
        "cover": folded if entry.cover is None else entry.cover,
        "set_title": card_set.title,
        "game_title": game.title,
        "emblem": game.emblem,
        "pattern": game.pattern,
        "credit": CREDIT,
    }
    shape = HALF_PAGE if folded else WHOLE_PAGE
    return Face(TEMPLATE, shape, inked(None, card_set), card_set.look, context, art=record.art)


def _terms(line: int, card_set: CardSet) -> Iterator[Node]:
    """The powers that the set uses, and then the rest of its own glossary."""
    used = powers_used(card_set)
    known = {term_key(term.name) for term in used}
    group = card_set.words("shared.powers.own") if any(term.group for term in used) else ""
    rest = (term for term in card_set.glossary.own if term_key(term.name) not in known)
    terms = [*used, *(term._replace(group=group) for term in rest)]
    for heading, members in groupby(terms, lambda term: term.group):
        if heading:
            yield Node("h3", line, (Node("text", line, text=literal(heading)),))
        listed = list(members)
        for term in listed if heading != group else sorted(listed, key=lambda t: term_key(t.name)):
            lead = literal(term.name, bold=True)
            if term.color:
                badge = symbol(term.symbol, Badge(term.symbol, term.color, (0.15,) * 4))
                lead = badge + literal(" ") + lead + literal(f" ({term.color_name})")
            text = lead + literal(" " if term.name[-1] in ".!?:" else ". ")
            text += rich(term.text, card_set.symbols)
            yield Node("p", line, (Node("text", line, text=text),))
