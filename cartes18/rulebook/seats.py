"""Seats as people say them: "the two players on your left", never "seats 1 and 2"."""

from collections.abc import Collection, Iterator, Mapping

from cartes18.text.phrases import Bilingual, Catalogue, Joined, Text

say = Catalogue(__file__, "seats")


def seat_words(seats: Collection[int], player_count: int) -> Text:
    """Who sits in these seats, which are counted from you (0) towards your left."""
    if len(seats) == player_count:
        return say("everyone")
    remaining, named = set(seats), []
    for group, words in _groups(player_count):
        if group <= remaining:
            remaining -= group
            named.append(words)
    return say("list", groups=named) if named else say("nobody")


def reach_sentences(seats: Mapping[int, tuple[int, ...]], separator: str = " ") -> Text:
    """Whom a zone reaches with each number of players, without saying the same thing twice."""
    counts_by_words: dict[Text, list[int]] = {}
    for count in sorted(seats):
        words = seat_words(seats[count], count)
        same = Bilingual(words.render("fr"), words.render("en"))
        counts_by_words.setdefault(same, []).append(count)
    sentences = [say("with", counts=counts, who=who) for who, counts in counts_by_words.items()]
    return Joined(sentences, separator)


def _groups(count: int) -> Iterator[tuple[set[int], Text]]:
    """Each group of seats that has a name, the largest first."""
    last = count - 1
    yield {0}, say("you")
    if count > 3:
        yield set(range(1, count)), say("all-others")
    if count > 4:
        yield set(range(2, last)), say("two-across" if count == 5 else "three-across")
        yield {1, 2}, say("two-left")
        yield {last - 1, last}, say("two-right")
    yield {1, last}, say("neighbours")
    yield {1}, say("left")
    if count % 2 == 0:
        yield {count // 2}, say("across")
    yield {last}, say("right")
    yield {2}, say("second-left")
    yield {last - 1}, say("second-right")
