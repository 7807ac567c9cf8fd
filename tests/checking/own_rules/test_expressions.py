"""`derived` and `checks` on a declared kind."""

import json
import math
from fractions import Fraction
from itertools import product

import pytest

import cardgen
from cardgen import sandbox
from cardgen.checking.own_rules import running
from cardgen.model import limits
from tests.support import run, run_process, write_set

FIELDS = (
    "{attack: whole number, Hit-Points: whole number, cost: number, bonus: number, wave: line, "
    "tags: list, school: [Fire, Dark Frost], max: number}"
)
KNIGHT = "{name: Knight, attack: 3, hit points: 4, cost: 0.1, wave: 2, school: fire, tags: [Big]}"


def units(folder, rules, entries=(KNIGHT,)):
    """The rules are on line 4, and the first entry on line 6."""
    rows = "".join(f"  - {each}\n" for each in entries)
    text = f"custom:\n  units:\n    fields: {FIELDS}\n    {rules}\nunits:\n{rows}"
    return write_set(folder, text)


def value(expression):
    return f"derived: {{x: {json.dumps(expression, ensure_ascii=False)}}}"


def faults(path):
    return json.loads(run("validate", "--quick", "--json", path).out)


def derived(path):
    ran = run("stats", "--json", path)
    assert (ran.code, ran.err) == (0, "")
    return [each["derived"] for each in json.loads(ran.out)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expression", "expected"),
    [
        ("attack + hit_points", 7),
        ("{{ Attack * HitPoints }}", 12),
        ("hit_points / 2", 2),
        ("attack / 2", 1.5),
        ("cost + 0.2", 0.3),
        ("cost + 0.2 == 0.3", True),
        ("[0.3 // cost, 1 // cost, 2.5 // cost, 0.3 % cost, -0.25 % cost]", [3, 10, 25, 0, 0.05]),
        ("[2 // (2 / 3), 1 % (1 / 3), 1.0 % 10000000000, int(0.3 / cost)]", [3, 0, 1, 3]),
        ("[0.3 is divisibleby cost, 0.35 is divisibleby cost]", [True, False]),
        ("123456789.1 - 123456789 == cost and 1 / 3 * 3 == 1", True),
        ("sum(123456789.1, 0.2, -123456789) == 0.3", True),
        ("(cost + 0.2) ~ ' ' ~ 1.1 ** 2 ~ ' ' ~ sum(cost, 0.7)", "0.3 1.21 0.8"),
        ("[round(-2.5), round(-2.4), round(1.15 * 10), round(0.49)]", [-3, -2, 12, 0]),
        ("90000000 * 1.5", 135_000_000),
        (
            "[round(2.5), 3.5|round, round(1.005, 2), ceil(cost * 30), floor(1.9)]",
            [3, 4, 1.01, 3, 1],
        ),
        ("max(attack, hit_points, max)", 4),
        ("1 < attack < 3", False),
        ("school == 'FIRE' and school != 'dark-frost' and 'big' in tags", True),
        ("{'fire': 2, 'Dark Frost': 1}[school]", 2),
        ("'★' * attack", "★★★"),
        ("name.lower() ~ wave", "knight2"),
        ("wave|int + 1", 3),
        ("attack + bonus", None),
        ("bonus > 1", None),
        ("bonus|round", None),
        ("attack + (bonus or 0) + bonus|default(2)", 5),
        ("[bonus is none, bonus == none, bonus == 0, bonus in [1]]", [True, True, False, False]),
        ("sum(attack, bonus)", 3),
        ("tags[4]", None),
    ],
)
def test_a_value_is_worked_out(folder, expression, expected):
    (found,) = derived(units(folder, value(expression)))
    assert (found, type(found["x"])) == ({"x": expected}, type(expected))


def test_decimals_are_reckoned_as_exact_fractions_are(folder):
    numbers = ("0.05", "0.1", "0.3", "-0.7", "1", "1.1", "4.35", "-12", "98765.4")
    pairs = list(product(numbers, repeat=2))
    entries = [f"{{name: U{n}, cost: {a}, bonus: {b}}}" for n, (a, b) in enumerate(pairs)]
    each = "cost + bonus, cost - bonus, cost * bonus, cost // bonus, cost % bonus"
    found = derived(units(folder, value(f"[{each}, ceil(cost / bonus)]"), entries))
    for result, pair in zip(found, pairs, strict=True):
        a, b = map(Fraction, pair)
        exact = a + b, a - b, a * b, a // b, a % b, math.ceil(a / b)
        assert result["x"] == list(map(float, exact)), pair


@pytest.mark.parametrize(("entries", "refused"), [(3, False), (4, True)])
def test_entries_times_expressions_have_a_limit(folder, monkeypatch, entries, refused):
    monkeypatch.setattr(limits, "RULE_RESULTS", 6)
    rules = "derived: {x: attack}\n    checks: [x > 0]"
    found = faults(units(folder, rules, [KNIGHT] * entries))
    assert ["8 results; the limit is 6" in each["message"] for each in found] == [True] * refused


def test_values_read_each_other_in_any_order_and_keep_the_written_one(folder):
    (found,) = derived(units(folder, "derived: {Twice It: power * 2, power: attack + 1}"))
    assert list(found.items()) == [("twice_it", 8), ("power", 4)]


@pytest.mark.slow
@pytest.mark.parametrize(
    ("expression", "said"),
    [
        ("atack + 1", "did you mean `attack`?"),
        ("hit points + 1", "as `hit_points`"),
        ("hit-points + 1", "as `hit_points`"),
        ("attack|rond", "did you mean `round`?"),
        ("school == 'Fier'", "did you mean `Fire`?"),
        ("attack = 3", "compare with `==`"),
        ("attack +", "stops short"),
        ("x + 1", "circle"),
        ("1 / (attack - 3)", "divides by zero"),
        ("cost % 0", "divides by zero"),
        ("0.0 // 0.0", "divides by zero"),
        ("wave + 1", "the text `2` and the number `1`"),
        ("wave * 2", "the text `2` and the number `2`"),
        ("wave == 2", "the text `2` and the number `2`"),
        ("tags * 2", "the list `Big`"),
        ("name|int", "no number"),
        ("(-8) ** 0.5", "root"),
        ("{'a': 1}", "table"),
        ("10 ** 15", "15 digits"),
        ("9 ** 9 ** 9 > 0", "too large"),
        ("9 ** (9 ** 9)", "too large"),
        ("'a' * 10 ** 10", "limit"),
        ("'a' * 201", "limit"),
        ("range(10 ** 10)", "too large"),
        ("'%1000000000d' % 1", "limit"),
        ("'{:>999999999}'.format(1)", "limit"),
        ("('a' * 999)|replace('a', 'a' * 999)|replace('a', 'a' * 999)", "limit"),
        ("(" * 400 + "1" + ")" * 400, "nested"),
        ("name.__class__", "has no `__class__`"),
        ("[1, 2]|random", "no filter"),
    ],
    ids=lambda each: each[:30],
)
def test_a_faulty_expression_is_told_once_with_its_line_and_entry(folder, expression, said):
    (fault,) = faults(units(folder, value(expression), [KNIGHT] * 3))
    assert (fault["code"], fault["line"]) == ("bad-expression", 4)
    assert "`Knight` (line 6)" in fault["message"]
    assert said in f"{fault['message']} {fault['hint']}"


def test_a_fault_counts_its_entries_and_spares_what_reads_the_value(folder):
    rules = "derived: {x: 1 / cost, y: x + 1}\n    checks: [y > 0]"
    entries = [f"{{name: U{n}, cost: {1 - n % 2}}}" for n in range(1200)]
    (fault,) = faults(units(folder, rules, entries))
    assert "`U1` (line 8) and 599 more" in fault["message"]


def test_a_circle_is_spelt_out(folder):
    (fault,) = faults(units(folder, "derived: {a: b, b: c, c: a, d: c}"))
    assert "`a` → `b` → `c` → `a`" in fault["message"]


def test_a_typo_is_found_before_there_are_entries(folder):
    (fault,) = faults(units(folder, value("atack"), []))
    assert fault["hint"] == "did you mean `attack`?"


def test_one_slow_go_is_stopped(folder, monkeypatch):
    monkeypatch.setattr(sandbox, "SECONDS", 0.01)
    (fault,) = faults(units(folder, value("range(9999)|select('in', range(9999)|list)|list")))
    assert "runs for longer" in fault["message"]


def test_many_slow_goes_are_stopped_and_the_slowest_is_named(folder, monkeypatch):
    monkeypatch.setattr(running, "SECONDS", 0.05)
    rules = "derived: {quick: attack, slow: range(9999)|select('odd')|sum}"
    (fault,) = faults(units(folder, rules, [KNIGHT] * 50))
    assert fault["message"].startswith("`slow` fails")


def test_a_check_points_at_the_entrys_field_and_tells_the_values(folder):
    rules = """derived: {power: attack + hit_points}
    checks:
      - {require: cost >= power, message: "{{ name }} is worth {{ power }}", severity: warning}
      - attack < 3
      - {require: bonus, message: Give it a bonus}
      - bonus > 5"""
    found = faults(units(folder, rules))
    assert [(f["code"], f["severity"], f["line"], f["message"]) for f in found] == [
        ("own-rule", "error", 11, "`Knight`: Give it a bonus"),
        ("own-rule", "error", 11, "`Knight` does not meet `attack < 3`"),
        ("own-rule", "warning", 11, "Knight is worth 7"),
    ]
    assert found[2]["column"] == len("  - ") + KNIGHT.index("0.1") + 1
    assert found[2]["hint"].endswith(":6 requires `cost >= power`; `cost` is 0.1; `power` is 7")


def test_a_message_prints_an_entrys_text_as_text(folder):
    rules = """checks: [{require: "false", message: "{{ wave }} \\u202e[red]"}]"""
    ran = run("validate", "--quick", units(folder, rules, ['{name: A, wave: "[b]{{ 7*7 }}<i>"}']))
    assert "`A`: [b]{{ 7*7 }}<i> �[red]" in ran.out + ran.err


@pytest.mark.parametrize("message", ["{{ nmae }}", "{{ name", "{% include 'x' %}", "{{ 1 / 0 }}"])
def test_a_faulty_message_does_not_hide_the_breach(folder, message):
    found = faults(units(folder, f'checks: [{{require: attack > 5, message: "{message}"}}]'))
    assert [(f["code"], f["line"]) for f in found] == [("bad-expression", 4), ("own-rule", 6)]


def test_sound_entries_are_checked_beside_a_faulty_one(folder):
    found = faults(units(folder, "checks: attack > 5", [KNIGHT, "{name: Imp, attack: lots}"]))
    assert [each["code"] for each in found] == ["own-rule", "bad-number"]


@pytest.mark.parametrize(
    ("rules", "code"),
    [
        ("derived: {attack: 1}", "name-taken"),
        ("derived: {page: 1, y: page}", "name-taken"),
        ("derived: {a b: 1, a-b: 2}", "duplicate-key"),
        ("derived: [attack]", "wrong-shape"),
        ("derived: {x: , y: x}", "missing-field"),
        ("checks: [{message: Hm}]", "missing-field"),
        ("checks: [{require: 1, severity: mild}]", "unknown-choice"),
        (f"checks: [{'1, ' * 51}]", "list-too-long"),
        (f"checks: [{'1' * 1001}]", "text-too-long"),
    ],
    ids=lambda each: each[:30],
)
def test_a_faulty_declaration_is_one_fault(folder, rules, code):
    assert [(f["code"], f["line"]) for f in faults(units(folder, rules))] == [(code, 4)]


def test_the_api_gives_plain_data(folder):
    (loaded,) = cardgen.load(units(folder, value("[attack, wave]")))
    assert loaded.entries[0].derived == {"x": [3, "2"]}


@pytest.mark.process
def test_only_a_set_with_rules_loads_jinja(folder):
    path = units(folder, "label: Unit")
    ran = run_process("validate", "--quick", path, env={"PYTHONPROFILEIMPORTTIME": "1"})
    assert ("pydantic" in ran.err, "jinja2" in ran.err) == (True, False)
