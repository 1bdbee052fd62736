"""Derives the other files of fonts/ from its three TTF files: `python scripts/font_files.py`.

`widths.json` lets text be laid out without a font library. The WOFF2 files, for a web page,
hold only the letters of French and English.
Needs `pip install "fonttools[woff]"`.
"""

import json

from fontTools import subset
from fontTools.ttLib import TTFont

from cartes18.files.bundled import FONTS_FOLDER
from cartes18_generator.drawing.fonts import BODY, BOLD, TITLE

COMMON_LETTERS = (
    "20-7E,A0-FF,152-153,178,2013-2014,2018-2019,201C-201D,2022,2026,202F,20AC,2212,25C6"
)
NAME_RECORDS = (1, 3, 4, 6, 16)


def widths(font: TTFont) -> dict[str, float]:
    """Of each character, in thousandths of the size."""
    scale = 1000 / font["head"].unitsPerEm
    glyphs = font.getBestCmap()
    return {chr(code): font["hmtx"][name][0] * scale for code, name in glyphs.items() if code}


def cut_down(font: TTFont) -> None:
    cutter = subset.Subsetter(subset.Options(layout_features=["kern", "tnum"], hinting=False))
    cutter.populate(unicodes=subset.parse_unicodes(COMMON_LETTERS))
    cutter.subset(font)
    # The licence reserves the name "Source" for the unchanged font.
    for record in font["name"].names:
        if record.nameID in NAME_RECORDS:
            record.string = (
                str(record).replace("Source", "Cartes").replace("Fraunces", "CartesTitle")
            )


def main() -> None:
    table = {}
    for name in sorted((TITLE, BODY, BOLD)):
        file = FONTS_FOLDER / f"{name}.ttf"
        font = TTFont(file, recalcTimestamp=False)
        table[name] = widths(font)
        cut_down(font)
        font.flavor = "woff2"
        font.save(file.with_suffix(".woff2"))
    text = json.dumps(table, ensure_ascii=False, separators=(",", ":")).replace(".0,", ",")
    (FONTS_FOLDER / "widths.json").write_text(text + "\n", encoding="utf-8")


if __name__ == "__main__":
    main()
