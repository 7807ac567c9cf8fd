from random import Random

import pytest

from cardgen.games.shared.likeness import Outline
from tools.pricing.fitting import Choice, Table, measure
from tools.pricing.likeness import Reach, likeness_of
from tools.pricing.samples import Sample

CHOICES = [Choice(root, 0.01, 0, 0.3) for root in (0.1, 0.5)]


def table(points_of, **least):
    random, samples = Random(1), []
    for index in range(300):
        features = {"good": random.uniform(0, 4), "bad": random.uniform(0, 1)}
        points, outline = points_of(random, **features), Outline(features, {})
        samples.append(Sample(points, features, {}, 0, str(index // 5), outline))
    return Table(samples, least)


def test_a_known_formula_is_found_and_no_weight_is_negative():
    known = table(lambda random, good, bad: (5 + 2 * good - 0.2 * bad) ** 2)
    fit, margins = known.train(known.rows, CHOICES)
    assert fit.root == 0.5
    assert dict(zip(known.names, fit.weights[0], strict=True)) == pytest.approx(
        {"good": 2, "bad": 0}, abs=0.02
    )
    assert known.train(known.rows, CHOICES)[1] == margins


def test_each_group_is_left_out_whole_and_once():
    known = table(lambda random, good, bad: 50)
    folds = list(known.folds(known.rows, 7, seed=3))
    assert sorted(row for _, unseen in folds for row in unseen) == list(range(300))
    assert not any({*known.groups[seen]} & {*known.groups[unseen]} for seen, unseen in folds)


def test_pure_noise_is_measured_as_such():
    # Guessing 100 for prices spread evenly from 50 to 150 misses by a median of about a quarter.
    noise = table(lambda random, good, bad: random.randint(50, 150))
    measured = measure(noise, CHOICES, Reach(0.9, 1, 1), 5, 1)
    assert measured["median_error"] == pytest.approx(0.24, abs=0.04)
    assert measured["in_range"] == pytest.approx(0.8, abs=0.05)
    assert measured["no_verdict"] == pytest.approx(0.1, abs=0.04)


def test_a_weight_keeps_to_its_least():
    known = table(lambda random, good, bad: (5 + 2 * good) ** 2, bad=0.3)
    weights = dict(zip(known.names, known.fit(known.rows, CHOICES[1]).weights[0], strict=True))
    assert weights == pytest.approx({"good": 2, "bad": 0.3}, abs=0.03)


def test_values_that_are_each_usual_may_be_unlike_the_data_together():
    random = Random(2)
    shapes = [{"age": n % 10, "height": n % 10 + random.gauss(0, 0.5)} for n in range(200)]
    likeness = likeness_of([Outline(each, {}) for each in shapes], Reach(0.98, 1, 1))
    assert likeness.unlike(Outline({"age": 8, "height": 8}, {}), 1) is None
    assert "age of 2" in likeness.unlike(Outline({"age": 2, "height": 8}, {}), 1)
