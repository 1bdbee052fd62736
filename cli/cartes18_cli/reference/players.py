"""The `--players` of the commands that need only know how many play."""

from cartes18.rules.players import check_player_count
from cartes18.text.spelling import whole_number
from cartes18_cli.parsing.values import Names


class CountOrNames(Names):
    """A number of players, or their names."""

    name = f"5|{Names.name}"

    def parse(self, text: str) -> object:
        if (count := whole_number(text)) is None:
            return super().parse(text)
        check_player_count(count)
        return count
