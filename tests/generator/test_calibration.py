"""A person who follows the calibration sheet finds the offset that cures their printer."""

import re

import pytest

from tests.generator.reading import Area, read


def dashes(page, axis):
    """Each label's value, and where across its flight the dash beside it lies."""
    letters = list(page.letters())
    text = "".join(letter.character for letter in letters)
    middle = page.area.centre[axis]
    for label in re.finditer("XY"[axis] + r"=(-?\d(?:\.\d)?)", text):
        first = letters[label.start()]
        if first.size > 8:  # The example in the steps.
            continue
        along = first.area.centre[1 - axis]
        strip = (middle - 9, along + 1.2, middle + 9, along + 1.4)
        area = Area(strip[1], strip[0], strip[3], strip[2]) if axis else Area(*strip)
        (position,) = page.marks(area)
        yield float(label[1]), position


@pytest.mark.parametrize("words", [(), ("--flip", "short", "--back-offset", "1,-1")])
def test_the_dash_on_the_cross_bears_the_correction(cartes18, words):
    assert cartes18("calibrate", *words).status == 0
    front, back = read("calibration.pdf")
    (x,), (y,) = front.marks(Area(90, 100, 120, 101)), front.marks(Area(60, 130, 61, 170))
    assert (x, y) == pytest.approx(front.area.centre, abs=0.05)
    # This printer puts the backs 2 mm too far left and 1.5 mm too low.
    for axis, drift in enumerate((-2, 1.5)):
        found = dict(dashes(back, axis))
        assert len(found) == 21
        on_the_cross = [v for v, at in found.items() if abs(at + drift - (x, y)[axis]) < 0.1]
        assert on_the_cross == [-drift]


def test_small_paper_is_refused(cartes18):
    assert cartes18("calibrate", "--paper", "a5").status == 0
    status, _, err = cartes18("calibrate", "--paper", "100x150")
    assert status == 2
    assert "the alignment sheet needs" in err
