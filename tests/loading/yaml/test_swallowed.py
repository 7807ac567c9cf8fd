import pytest

from cardgen.loading.yaml.document import parse_yaml


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("- a: 'Ware the dog\n  b: 2\n  c: The dogs'\n", [("lines-joined", 2)]),
        ("- 'Ware\n- The dogs'\n", [("lines-joined", 2)]),
        ('a: "Big\nb: 12"\n', [("lines-joined", 2)]),
        ("a: 'Twas the dogs'\n", [("text-cut", 1)]),
        ("- a: >\n      One\n\n    #2 is next\n  b: 2\n", [("text-cut", 4)]),
        ("- |\n    One\n  # of dice\n", [("text-cut", 3)]),
        ("- a: 'One\n    note: two'\n", []),
        ("- 'One\n  note: two'\n", []),
        ("- a: |\n    One\n    # kept\n  # a remark\n  b: 2\n# another\n", []),
        ("a: |\n  One\n  # kept", []),
    ],
)
def test_what_quotes_or_a_block_swallow_is_an_error(text, expected):
    faults = []
    parse_yaml(text, "a.yaml", faults)
    assert all(fault.severity == "error" for fault in faults)
    assert [(fault.code, fault.line) for fault in faults] == expected
