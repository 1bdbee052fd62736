"""The four colours stay apart in grey, and for eyes that lack one kind of cone."""

from itertools import combinations

import pytest

from cartes18_generator.drawing.colours import distance
from tests.generator.reading import Area, read

# On linear RGB. The last three are those of Machado, Oliveira and Fernandes (2009), at severity 1.
VISIONS = {
    "grey": [(0.2126, 0.7152, 0.0722)] * 3,
    "protan": [(0.152, 1.053, -0.205), (0.115, 0.786, 0.099), (-0.004, -0.048, 1.052)],
    "deutan": [(0.367, 0.861, -0.228), (0.280, 0.673, 0.047), (-0.012, 0.043, 0.969)],
    "tritan": [(1.256, -0.077, -0.179), (-0.078, 0.931, 0.148), (0.005, 0.691, 0.304)],
}


def seen(colour, vision):
    linear = [(value / 255) ** 2.2 for value in colour]
    mixed = (sum(a * b for a, b in zip(row, linear, strict=True)) for row in VISIONS[vision])
    return "#" + bytes(round(255 * min(1, max(0, value)) ** (1 / 2.2)) for value in mixed).hex()


@pytest.mark.parametrize("vision", VISIONS)
def test_the_printed_colours_differ(cartes18, vision):
    cartes18("print", "--layout", "single", "--bleed", 0, "--only", "1,5,9,13")
    for place in (Area(0.5, 60, 1.5, 61), Area(52, 84, 53, 85)):  # The border and the corner.
        colours = [seen(page.image(2, place).getpixel((0, 0)), vision) for page in read()[::2]]
        least = min(distance(*pair) for pair in combinations(colours, 2))
        assert least > (10 if vision == "grey" else 25)
