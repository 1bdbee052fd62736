"""How fast `cartes18 ask` answers, and how often its first sentence is the one wanted.

`python -m benchmarks.bench_ask FILE` prints, for a file of arguments like
tests/referee/arguments.yaml, each question with the start of its answer and without its label, one
line of JSON each: all that a judge may see. With a second file, the judge's JSON from each number
to "yes", "no" or "open", it counts the arguments that ended rightly, misled or open.
"""

import io
import json
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import redirect_stdout
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.measure import CARTES18, Figure, costs, python, ratio
from cartes18.referee.answer import answer
from cartes18.referee.reading.phrasebook import languages_of, words_of
from cartes18.rulebook.book import Rulebook
from cartes18_cli.main import main
from tests.referee.scoring import read_cases, score

# With a typo, and read as a case too.
QUESTION = "est-ce que le prestidigitatuer peut prendre une carte dans mon quartier ?"
LONG_QUESTION = (
    "we argued a long while about whatever happens nowadays, nobody remembers precisely, " * 12
)[:920] + ". I have two cards down and lay another card, what happens and who does it hit?"
ROUNDS = 31  # The floor is so short that a few rounds would measure the noise.
HELD_OUT = sorted(Path(__file__).with_name("cases").glob("held-out*.yaml"))
WORDS_READ = 100


def figures(folder: Path) -> Iterator[Figure]:
    commands = ([CARTES18, "ask", question] for question in (QUESTION, LONG_QUESTION))
    ask, long, floor = costs(*commands, python("import yaml, click"), rounds=ROUNDS)
    yield ratio("ask, whole process", ask, floor, 3.5)
    yield ratio("ask, 1,000 characters of unknowns", long, floor, 3.5)
    # Totals only: these cases must stay unread.
    book, cases = Rulebook(), [case for path in HELD_OUT for case in read_cases(path)]
    answers = [answer(case["q"], book) for case in cases]
    scores = Counter(score(found, case["want"]) for found, case in zip(answers, cases, strict=True))
    share, detail = 100 * scores["right"] / len(cases), f"{scores['right']} of {len(cases)} cases"
    yield Figure("held out, verdict or first fact as wanted", share, "%", 85, detail, at_least=True)
    detail = f"of {sum(bool(found.verdict) for found in answers)} verdicts"
    yield Figure("held out, wrong verdicts", scores["wrong verdict"], "", 0, detail)


def openings(path: Path, folder: Path) -> Iterator[dict[str, object]]:
    """Each answer is asked for in the language of its question."""
    arguments = read_cases(path)
    for number, argument in enumerate(arguments["questions"], 1):
        question = argument["q"]
        words = ["ask", "--lang", languages_of(words_of(question))[0]]
        if "table" in argument:
            game = folder / "game.yaml"
            game.write_text(arguments["tables"][argument["table"]], "utf-8")
            words += ["--game", str(game)]
        with redirect_stdout(io.StringIO()) as output:
            main([*words, "--", question])
        opening = " ".join(output.getvalue().split()[:WORDS_READ])
        yield {"number": number, "question": question, "answer": opening}


def endings(path: Path, marks: Path) -> Counter[str]:
    concluded, counts = json.loads(marks.read_bytes()), Counter[str]()
    for number, argument in enumerate(read_cases(path)["questions"], 1):
        right, wrong = ("yes", "no") if argument["yes"] else ("no", "yes")
        ending = {right: "rightly", wrong: "misled", "open": "open"}[concluded[str(number)]]
        counts[f"{'at a table' if 'table' in argument else 'no table'}, {ending}"] += 1
    return counts


if __name__ == "__main__":
    arguments, *marks = map(Path, sys.argv[1:])
    if marks:
        print(dict(sorted(endings(arguments, marks[0]).items())))
    else:
        with TemporaryDirectory() as scratch:
            for each in openings(arguments, Path(scratch)):
                print(json.dumps(each, ensure_ascii=False))
