"""Printing and exporting, against a script that only embeds one font and writes one word."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import CARTES18, Figure, costs, python, ratio
from cartes18.deck.loading import load_deck
from cartes18.deck.model import COLOURS
from cartes18.files.bundled import FONTS_FOLDER

FLOOR = """
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas
registerFont(TTFont("Body", {font!r}))
canvas = Canvas({output!r})
canvas.setFont("Body", 12)
canvas.drawString(72, 72, "Cartes")
canvas.save()
"""


def figures(folder: Path) -> Iterator[Figure]:
    pdf, big_deck = folder / "deck.pdf", folder / "180.yaml"
    # Every card is different, so that none can reuse the drawing of another.
    cards = (
        f"- {{colour: {c}, role: {r}, zone: {z}}}"
        for c in COLOURS
        for r in load_deck().roles
        for z in load_deck().zones
    )
    big_deck.write_text("\n".join(["cards:", *cards]))
    font = str(FONTS_FOLDER / "SourceSans3-Medium.ttf")
    floor, standard, big, shop, tabletop = costs(
        python(FLOOR.format(font=font, output=str(folder / "floor.pdf"))),
        [CARTES18, "print", "--lang", "fr", "-o", pdf],
        [CARTES18, "print", "--lang", "fr", "--deck", big_deck, "-o", folder / "180.pdf"],
        [CARTES18, "export", "mpc", "-o", folder / "mpc"],
        [CARTES18, "export", "tts", "-o", folder / "tts"],
    )
    yield ratio("print, against the floor", standard, floor, 3)
    yield Figure("print, peak memory", standard.megabytes, "MB", 60)
    yield Figure("print, size of the PDF", pdf.stat().st_size / 1000, "KB", 250)
    yield ratio("print 180 cards, against 18", big, standard, 3)
    yield ratio("export mpc, against the floor", shop, floor, 8)
    yield ratio("export tts, against the floor", tabletop, floor, 8)
