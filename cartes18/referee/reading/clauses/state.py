"""What a question states, and where the reading of its clauses has got to."""

from cartes18.referee.case import Description
from cartes18.referee.reading.cursor import Cursor
from cartes18.referee.reading.mentions import Mention
from cartes18.referee.reading.people import People, Person
from cartes18.referee.reading.tokens import Token, tags

VERBS = tags("lay laid draw discard remove pass take use aim skip replace invented")
AIMED = tags("take use aim remove discard invented")
MARKERS = tags("just earlier later again sameturn twice plain alone did must")
PEOPLE = tags("name seat someone nobody others")
PREPOSITIONS = tags("in onto of from to a at for")

_PAST_ENDINGS = ("ed", "drew", "drawn", "took", "taken", "stole", "stolen", "threw", "pris")

Location = tuple[str, Person]


class Action:
    """A verb and what goes with it. `markers`, such as "just", are those of its whole clause."""

    def __init__(self, token: Token, subject: Person, markers: set[str]) -> None:
        self.verb, self.detail, self.text = token.tag, token.value, token.text
        self.subject, self.markers = subject, markers
        self.at = 0  # Its place among the tokens.
        self.objects: list[Fact] = []
        self.source: str | None = None
        self.target: Person | None = None
        self.side: Description | None = None
        self.is_asked = False
        self.is_subject_vague = False  # A pronoun, or none at all.
        self.is_relative = False  # It only describes a card: "the one that I discarded".

    @property
    def is_past(self) -> bool:
        is_inflected = self.text.lower().endswith(_PAST_ENDINGS)
        return self.verb == "laid" or "did" in self.markers or is_inflected

    @property
    def lays(self) -> bool:
        return self.verb in ("lay", "laid")


class Fact:
    """A mention, with what the sentence round it says. `link` is the tag that came before it."""

    def __init__(self, mention: Mention, owner: Person, place: str | None = None) -> None:
        self.mention, self.owner, self.place = mention, owner, place
        self.at = 0  # Its place among the tokens.
        self.link = ""
        self.markers: set[str] = set()
        self.action: Action | None = None
        self.is_located = False  # Its place was said in so many words.
        self.is_had = False  # After "I have" or "with".
        self.is_beside = False  # After "next to".
        self.is_aside = False  # It stands for no card on the table: "that makes three reds".
        self.is_absorbed = False  # It was taken for cards named elsewhere, on a weak sign.
        self.is_owner_vague = False  # Whoever was spoken of last.
        self.names_an_effect = False
        self.after_word: str | None = None

    @property
    def card(self) -> Description:
        return self.mention.card

    def give_side(self, end: Description) -> None:
        self.mention.describe(**{name: value for name, value in end._asdict().items() if value})


class Clause:
    """What bears on the next words, until the clause ends."""

    def __init__(self) -> None:
        self.markers: set[str] = set()
        self.action: Action | None = None
        self.listed: list[Fact] = []  # Named together, and waiting to be told where they are.
        self.heading: Location | None = None  # As "hand:" is for the cards after it.
        self.last_place: Location | None = None
        self.side: Description | None = None
        self.after = ""  # "have", "beside" or "makes".
        self.target: Person | None = None  # A pronoun before its verb: "je lui prends".

    def restart(self, heading: Location | None = None) -> None:
        """The cards that follow start a new list, and belong to no verb."""
        self.action, self.listed, self.heading = None, [], heading


class Statements(Cursor):
    """All that a question states, in order. `subjects` has, for each token, who is spoken of."""

    def __init__(self, tokens: list[Token]) -> None:
        super().__init__(tokens)
        self.people = People()
        self.facts: list[Fact] = []
        self.actions: list[Action] = []
        self.subjects: list[Person] = []
        self.others: list[Person] = []  # Everyone but the speaker, each time that they come up.
        self.bystanders: list[Person] = []  # Neither a subject nor a target: "for Bob".
        self.headings: list[tuple[Token, Person]] = []  # As "Bob's hand", before its cards.
        self.named: dict[int, Person] = {}  # By the place of a name or a seat among the tokens.
        self.overreached: list[Fact] = []  # A place may or may not be said of them too.
        self.turn: Person | None = None
        self.unread: list[str] = []  # Words that are part of what is asked for.
        self.clause = Clause()
        self.subject = self.people.me
        self.is_subject_vague = True
        self.is_asking = False

    @property
    def is_speaker(self) -> bool:
        return self.subject is self.people.me
