"""How much input the product accepts. Anything beyond gets a quick refusal."""

FILE_MEGABYTES = 2
FILE_BYTES = FILE_MEGABYTES * 1024 * 1024
NESTING = 20
VALUES = 200_000
MOVES = 20_000
NAME_LENGTH = 40
QUESTION_LENGTH = 1_000
DECK_SIZES = range(12, 361)
CARD_NUMBERS = range(10_000)
