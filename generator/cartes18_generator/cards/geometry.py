"""Where things are on a card, in millimetres from its top left corner."""

from cartes18_generator.drawing.shapes import Box

WIDTH, HEIGHT = 63.0, 88.0
CARD = Box(0, 0, WIDTH, HEIGHT)
MIDDLE = WIDTH / 2
LARGEST_BLEED = 10.0
CORNER_RADIUS = 3.0

MEDALLION_PICTURE = 20.6  # Its diameter.
HORIZON = 24.6
ROLE_NAME = Box(4, 25.7, 55, 6.1)
ROLE_TEXT = Box(3.6, 30.9, 55.8, 11.1)

# On the back, from its centre.
SEAL_TITLE = Box(-13, -10.8, 26, 9.6)

# The zone's half is measured from its own end.
BORDER = 1.9
ZONE_DEPTH = 44.4
ZONE_NAME = Box(16.2, 5.9, 30.6, 5.6)
ZONE_TEXT = Box(14.9, 12.3, 33.2, 8.4)
