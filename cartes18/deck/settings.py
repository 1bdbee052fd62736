"""The house rules and their settings, as a deck file, a record or a flag spells them."""

from cartes18.files.reader import Reader
from cartes18.files.tree import Node
from cartes18.text.phrases import Catalogue
from cartes18.text.vocabulary import Vocabulary

say = Catalogue(__file__, "deck")

SETTING_KIND = say("setting")
RULE_WORDS = Vocabulary(
    {
        "couples": [],
        "effects": ["effets"],
        "win": ["victoire"],
        "hand": ["main", "main maximale", "hand limit"],
        "deal": ["donne", "main de départ", "starting hand"],
    }
)
_CARDS = ("card", "cards", "carte", "cartes")
SETTING_WORDS: dict[str, Vocabulary[str]] = {
    "couples": Vocabulary(
        {"sides": ["côtés"], "forward": ["avant"], "backward": ["arrière"], "crossed": ["croisés"]}
    ),
    "effects": Vocabulary({"mandatory": ["obligatoires"], "optional": ["facultatifs"]}),
    "win": Vocabulary(
        {
            "at_once": ["immédiate"],
            "after_effects": ["après effets", "après les effets", "after the effects"],
        }
    ),
    "hand": Vocabulary({n: [f"{n} {word}" for word in _CARDS] for n in "345"}),
    "deal": Vocabulary({n: [f"{n} {word}" for word in _CARDS] for n in "123"}),
}
SETTINGS = {rule: tuple(words.ids) for rule, words in SETTING_WORDS.items()}


def read_settings(reader: Reader, node: Node) -> dict[str, str]:
    """The settings of a `rules` section, by rule."""
    return {
        rule: setting
        for rule, value in reader.fields(node, RULE_WORDS, say("rules-example")).items()
        if (setting := reader.word(value, SETTING_WORDS[rule], SETTING_KIND))
    }
