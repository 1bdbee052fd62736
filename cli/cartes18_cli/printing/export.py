"""`cartes18 export`: images for a print shop or for Tabletop Simulator."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

import click

from cartes18.files.disk import make_folder, write_file
from cartes18.text.phrases import Catalogue
from cartes18_cli.parsing.command import command
from cartes18_cli.parsing.context import Context
from cartes18_cli.parsing.printable_deck import styled
from cartes18_cli.parsing.values import OneOf
from cartes18_cli.printing import options
from cartes18_cli.terminal.progress import progress_bar
from cartes18_generator.cards.style import Style
from cartes18_generator.export.images import DPI, SHOP_SIZES, File, shop_files, surfaces_of
from cartes18_generator.export.tabletop import SAVED_OBJECT, tabletop_files
from cartes18_generator.sheets.pieces import Piece, choose_pieces

say = Catalogue(__file__, "export")


@command(say)
@click.argument("target", type=OneOf([*SHOP_SIZES, "tts"]))
@click.option("-o", "--output", required=True, metavar="DIR")
@options.only_option
@options.aids_option
@options.low_ink_option
def run(
    context: Context, target: str, output: str, only: str | None, aids: int, low_ink: bool
) -> None:
    folder = Path(output)
    with styled(context, low_ink) as style:
        chosen = options.chosen_cards(style.deck, only)
        # A shop gets both faces of the aid under their own names, and the second as its back too.
        pieces = choose_pieces(style, chosen, aids=aids, backs=target == "tts")
        files = _files(style, pieces, target, folder)
    make_folder(folder)
    for name, data in files:
        write_file(folder / name, data)
    if target == "tts":
        context.show(say("wrote-tts", folder=output, saved=SAVED_OBJECT))
        return
    width, height = map(str, SHOP_SIZES[target])
    context.show(say("wrote", count=len(files), folder=output, width=width, height=height, dpi=DPI))
    context.show(say(f"how-{target}"))
    if aids:
        context.show(say("how-aid"))
    strays = {path.name for path in folder.glob("card-*.png")} - {file.name for file in files}
    if strays and not only:
        context.note(say("strays", count=len(strays), name=min(strays)))


def _files(style: Style, pieces: Sequence[Piece], target: str, folder: Path) -> list[File]:
    """All are made before any is written, so that an interruption leaves no mix of old and new."""
    surfaces = surfaces_of(pieces)
    with progress_bar(style.words(say("drawing")), len(surfaces)) as advance:
        if target == "tts":
            return tabletop_files(style, pieces, folder, partial(advance, 1))
        files = []
        for file in shop_files(target, surfaces, style.lang):
            files.append(file)
            advance(1)
        return files
