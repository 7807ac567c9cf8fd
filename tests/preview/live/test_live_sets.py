"""What a save reads and draws again, and which piece gets a fault."""

import pytest
from watchfiles import Change

from cardgen.pipeline.options import Request
from cardgen.pipeline.rendered_sets import no_progress
from cardgen.pipeline.session import RenderSession
from cardgen.preview.live.counting import whole_pieces
from cardgen.preview.live.sets import LiveSets
from cardgen.preview.watching import saved_files
from tests.support import TOKEN_SET, write_set

TWO = TOKEN_SET + "  - name: Baker\n    evasion: 3\n"


def save(live, folder, text, name="a.yaml"):
    """The names of the sets that were read again."""
    file = write_set(folder, text, name).resolve()
    return [each.source.name for each in live.refresh({file}, no_progress)]


@pytest.fixture
def live(folder):
    write_set(folder, TWO, "a.yaml")
    sets = LiveSets(Request((folder,)))
    list(sets.refresh(set(), no_progress))
    return sets


def test_only_a_saved_set_and_its_users_are_read_again(live, folder):
    assert save(live, folder, TOKEN_SET, "b.yaml") == ["b"]
    user = "game: heroclix\nuse: [a.yaml]\ninnocents:\n  - from: Baker\n"
    assert save(live, folder, user, "c.yaml") == ["c"]
    assert save(live, folder, TWO.replace("3", "5")) == ["a", "c"]
    assert live.sets["c"].pieces[0].derived["move"] == 5


def test_only_changed_faces_are_rendered(live, folder, monkeypatch):
    asked, render = [], RenderSession.render
    monkeypatch.setattr(
        RenderSession, "render", lambda self, new: asked.extend(new) or render(self, new)
    )
    save(live, folder, TWO.replace("Baker", "Miller"))
    assert [face.art.initials for face in asked] == ["Mi", "Mi"]  # its front and its back


@pytest.mark.slow
@pytest.mark.parametrize(
    ("text", "owner"),
    [
        (TWO.replace("3", "three"), "baker"),
        (
            TWO.replace("evasion: 4", "evasion: 4\n    copies: 1\n    id: doctor\n\tart: x"),
            "doctor",
        ),
        (TWO.replace("evasion: 4", "evasion: 4\n    copies: 1\n    flavor: a: b"), "doctor"),
        ("# One\n# Two\n" + TWO.replace("4", "four"), "doctor"),
        (TWO.replace("name: Baker", "name: *Baker"), "baker"),
        (TWO.replace("  - name: Baker", "  - name: New\n    evasion: x\n  - name: Baker"), None),
        (TWO + "titel: Town\n", None),
    ],
)
def test_a_fault_finds_its_piece(live, folder, text, owner):
    before = live.sets["a"].pieces
    save(live, folder, text)
    assert {piece for _, piece in live.sets["a"].faults} == {owner}
    assert live.sets["a"].pieces == before


def test_a_piece_that_cannot_be_drawn_keeps_its_picture_while_the_others_change(live, folder):
    doctor, baker = (each.printable.faces[0].id for each in live.sets["a"].pieces)
    save(live, folder, TWO.replace("Doctor", "Doctor " * 14).replace("3", "5"))
    long, changed = (each.printable for each in live.sets["a"].pieces)
    assert (long.faces[0].id, changed.faces[0].id != baker) == (doctor, True)
    assert {piece for _, piece in live.sets["a"].faults} == {long.id}


def test_an_editors_own_files_and_the_output_are_no_saves(folder):
    ignored = (".a.yaml.swp", "a.yaml~", "~$cast.xlsx", ".git/index", "output/a/png/doctor.png")
    files = [write_set(folder, "", name) for name in ("a.yaml", "art/me.png", *ignored)]
    changes = {(Change.modified, str(path)) for path in (*files, folder / "art")}
    changes |= {(Change.added, str(folder / "4913")), (Change.deleted, str(folder / "b.yaml"))}
    assert saved_files(changes, [folder], folder / "output") == {*files[:2], folder / "b.yaml"}


def test_whatever_a_set_names_is_watched(live, folder):
    save(live, folder, TOKEN_SET + "    art: .art/me.png\n")
    read = [write_set(folder, "", name) for name in ("#1.yaml", "#2.png", ".art/me.png")]
    others = [write_set(folder, "", name) for name in ("#a.yaml#", ".#a.yaml", ".cache/me.png")]
    changes = {(Change.modified, str(path)) for path in (*read, *others)}
    assert saved_files(changes, [folder], folder / "output", live.names) == set(read)


@pytest.mark.parametrize(
    ("rows", "owner"),
    [("Doctor,4\nNew,x\nBaker,3", None), ("New,4\nDoctor,4\nBaker,x", "baker")],
)
def test_a_rows_fault_finds_its_piece_by_name(live, folder, rows, owner):
    write_set(folder, "name,evasion\nDoctor,4\nBaker,3\n", "cast.csv")
    save(live, folder, "game: heroclix\ninnocents: cast.csv\n")
    save(live, folder, f"name,evasion\n{rows}\n", "cast.csv")
    assert [piece for _, piece in live.sets["a"].faults] == [owner]


@pytest.mark.parametrize(
    ("attack", "marked"),
    [("10, 10, 9 qauke", "qauke"), ("10 quake, quake, 9", "quake, 9"), ("x, 9, 9", "x, 9, 9")],
)
def test_the_mark_is_under_the_faulty_click(live, folder, attack, marked):
    dial = f"speed: 8, 8, 8\n    attack: {attack}\n    defense: 16, 16, 16\n    damage: 2, 2, 2"
    save(live, folder, f"game: heroclix\ncharacters:\n  - name: A\n    points: 50\n    {dial}\n")
    (fault,) = (fault for fault, _ in live.sets["a"].faults if "`attack`" in fault.message)
    assert fault.source[fault.caret :] == marked


def test_a_label_file_among_the_sets_is_no_set(live, folder):
    live.label_file = folder / "mine.yaml"
    save(live, folder, "paper: a4\n", "mine.yaml")
    assert list(live.sets) == ["a"]


def test_a_standee_in_two_halves_counts_as_one(live, folder):
    stats = "life: 5, move: 5, range: 1, attack: 3, defense: 3, points: 50, size: Huge 12"
    text = f"game: heroscape\ncharacters:\n  - {{name: Back, pieces: standee, {stats}}}\n"
    save(live, folder, text)
    halves = [each.printable for each in live.sets["a"].pieces]
    assert (len(halves), whole_pieces(halves, "standees")) == (2, 1)


def test_a_replaced_working_folder_is_read_afresh(folder, monkeypatch):
    monkeypatch.chdir(write_set(folder / "work/content", TOKEN_SET).parent.parent)
    live = LiveSets(Request())
    (folder / "work").rename(folder / "old")
    save(live, folder / "work/content", TWO, "set.yaml")
    assert len(live.sets["set"].pieces) == 2


def test_a_set_that_fails_holds_no_other_back_and_is_tried_again(live, folder, monkeypatch):
    save(live, folder, TOKEN_SET, "b.yaml")
    files = {write_set(folder, TWO.replace("3", "5"), name) for name in ("a.yaml", "b.yaml")}
    with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
        patch.setattr(live.sets["a"], "reload", lambda *given: 1 / 0)
        list(live.refresh(files, no_progress))
    assert len(live.sets["b"].pieces) == 2
    assert save(live, folder, TOKEN_SET, "b.yaml") == ["a", "b"]
