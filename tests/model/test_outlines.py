from math import dist, hypot, sqrt

import pytest

from cardgen.model.outlines import chords, circle, edges, encloses, grown, mirrored, polygon
from cardgen.model.pieces import Shape

ELL = polygon([(-10, -10), (-10, 10), (0, 10), (0, 0), (10, 0), (10, -10)])


def corners(contour):
    return {(round(x, 6), round(y, 6)) for x, y, _ in contour}


def test_a_grown_line_keeps_its_distance_at_inner_and_outer_corners():
    assert corners(grown(ELL, 1)) == {(-11, -11), (-11, 11), (1, 11), (1, 1), (11, 1), (11, -11)}


def test_a_grown_circle_is_a_circle():
    points = [start for start, _ in chords(grown(circle(20, 5, 5), 2))]
    assert [dist(point, (5, 5)) for point in points] == pytest.approx([12] * len(points))


def test_the_curve_of_an_arc_passes_through_its_middle():
    edge = next(edges(circle(200)))
    weighted = zip((1, 3, 3, 1), (edge.start, *edge.handles, edge.end), strict=True)
    x, y = (sum(each) / 8 for each in zip(*((w * x, w * y) for w, (x, y) in weighted), strict=True))
    assert (hypot(x, y), x) == pytest.approx((100, 100 / sqrt(2)))


def test_a_mirrored_line_still_grows_outward():
    assert corners(grown(mirrored(ELL), 1)) == {(-x, y) for x, y in corners(grown(ELL, 1))}
    assert corners(grown(mirrored(circle(4, 5, 0)), 1)) == {(-8, 0), (-2, 0), (-5, 3), (-5, -3)}


@pytest.mark.parametrize(
    ("low", "high", "inside"),
    [
        ((-9, -9), (9, -1), True),
        ((-9, -9), (-1, 9), True),
        ((-2, -2), (2, 2), False),  # over the inner corner
        ((2, 2), (8, 8), False),  # in the notch
        ((-20, -20), (20, 20), False),
    ],
)
def test_what_lies_inside(low, high, inside):
    assert encloses((ELL,), low, high) == inside


def test_a_hole_is_outside_and_has_a_margin():
    slit = polygon([(-1, -20), (1, -20), (1, 20), (-1, 20)])
    shape = Shape(100, 100, holes=(slit,))
    assert not encloses(shape.outline(), (-30, -2), (30, 2))
    assert not encloses(shape.outline(), (-0.5, -2), (0.5, 2))
    assert encloses(shape.outline(), (2, -2), (30, 2))
    assert not encloses(shape.outline(-3), (2, -2), (30, 2))
