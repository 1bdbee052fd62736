"""The statistics across evenings, as one table that every screen can show."""

from cartes18.companion.views import StatisticsView
from cartes18.deck.model import COLOURS, Deck
from cartes18.storage.statistics import PlayerResults, Statistics
from cartes18.text.language import Lang
from cartes18.text.phrases import Catalogue
from cartes18.text.spelling import printable

say = Catalogue(__file__, "statistics")

_MOST_NAMED = 5


def statistics_view(found: Statistics, deck: Deck, lang: Lang) -> StatisticsView:
    """Only the colours that have won and the tables that were played get a column."""
    players = found.players
    colours = [each for each in COLOURS if any(player.wins_by_colour[each] for player in players)]
    sizes = sorted({size for player in players for size in player.games})

    def row(player: PlayerResults) -> list[str]:
        counts = [player.games.total(), player.wins.total()]
        counts += [player.wins_by_colour[colour] for colour in colours]
        by_size = (f"{player.wins[n]}/{player.games[n]}" if player.games[n] else "" for n in sizes)
        return [player.name, *map(str, counts), *by_size]

    headings = [say("player"), say("games"), say("wins"), *(deck.colours[c].name for c in colours)]
    headings += [say("table-of", count=size) for size in sizes]
    summary = say("summary", games=found.games) if found.games else say("nothing-yet")
    if found.unfinished:
        summary = say("with-unfinished", summary=summary, count=found.unfinished)
    if found.damaged:
        files = [printable(path.name) for path in found.damaged[:_MOST_NAMED]]
        files += ["…"] * (len(found.damaged) > _MOST_NAMED)
        summary = say("with-damaged", summary=summary, count=len(found.damaged), files=files)
    return StatisticsView(
        summary=summary.render(lang),
        headings=[heading.render(lang) for heading in headings],
        rows=[row(player) for player in players],
        legend=say("legend").render(lang) if players else "",
    )
