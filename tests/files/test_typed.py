"""Records as people type them give what was meant, on the lines where it was."""

import pytest

from cartes18 import InputError, load_deck
from cartes18.record.reading import parse_entry, parse_record, record_key
from cartes18.record.writing import record_text
from tests.tables import write

HEAD = "players: [Ana, Bob, Chloé]\nmoves:\n"
MOVES = ["Ana: play 3 as role", "Bob: pose 9 en rôle", "Chloé: draw"]
CLEAN = HEAD + "".join(f"  - {move}\n" for move in MOVES)
POSITION = """\
  - position:
      turn: Bob
      hands: {Ana: 1, Bob: 1, Chloé: 3}
      districts: {Ana: [3 as role, 8 as zone]}
      discard: [5, 7]
  - Bob: draw
"""


def notes(read):
    return [note.render("en") for note in read.notes]


def moves(text):
    return [str(entry.move) for entry in parse_record(text).entries]


@pytest.mark.parametrize(
    "mark",
    [
        *("", "  ", "-", "  • ", "•\t", "– ", "—", "* ", "{}. ", "{}) ", " {}.", "{} - ", "{}: "),
        *("[24/12/2026 21:03] ", "\u200e[21:03, 24/12/2026] ", "12/24/26, 9:03\u202fPM - "),
        *("21h03 ", "(21:03) ", "- [21:03] ", "- - "),
    ],
)
def test_moves_after_any_mark(mark):
    record = parse_record(HEAD + "\n".join(mark.format(n) + m for n, m in enumerate(MOVES, 9)))
    assert (record.entries, record.lines) == (parse_record(CLEAN).entries, [3, 4, 5])
    (note,) = notes(record)
    assert note.startswith("line 3: each line")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("  - Bob", "Bob"),
        ("  - Bob", "    Bob"),
        ("  - Bob", "    - Bob"),
        ("  - Bob", "  - 2. Bob"),
        ("Bob: ", "Bob "),
        *(("- Bob", f"{mark}Bob") for mark in ("2 ", "b) ", "☐ ", "=> ", "Tour 2: ", "[9:03] ~ ")),
        ("Bob: ", "Bob (21:03): "),
        ("play 3", "play: #3"),
        ("Bob: ", "“Bob”: "),
        ("draw", "«\xa0draw\xa0»"),
        ("players: [", "players:["),
        ("play 3", "play #3"),
        ("play 3", "play card #3"),
    ],
)
def test_one_odd_line(old, new):
    assert parse_record(CLEAN.replace(old, new)).entries == parse_record(CLEAN).entries


@pytest.mark.parametrize(
    "form",
    [
        *("7\t{}\t{}", "Tour 7 : {} {}", "Coup 7 : {} : {}", "7. {}, {}", "o\t{} : {}"),
        *("**{}** : {}", "@{}: {}", "[21:03] <{}> {}", "| {} | {} |", "- [x] {}: {}", "“{}: {}”"),
        *("2026-12-24T21:03:00Z {}: {}", "24 déc. 21:03 {}: {}", "Dec 24, 9:03 PM - {}: {}"),
        *("{} 21:03: {}", "{}: {} !", "{}: {}…"),
    ],
)
def test_whatever_stands_round_the_name(form):
    record = parse_record(HEAD + "\n".join(form.format(*move.split(": ")) for move in MOVES))
    assert (record.entries, record.lines) == (parse_record(CLEAN).entries, [3, 4, 5])


@pytest.mark.parametrize(
    "heading", ["{}, [24.12.2026 21:03]", "{} — Aujourd’hui à 21:03", "{}  9:03 PM"]
)
def test_a_chat_that_gives_the_name_above_the_messages(heading):
    ana, bob = map(heading.format, ("Ana", "Bob"))
    record = parse_record(f"{HEAD}{ana}\npose 8 en rôle\nvoyant 7\n\n{bob}\npioche")
    played = [(entry.seat, str(entry.move)) for entry in record.entries]
    assert played == [(0, "play 8 as role"), (0, "seer 7"), (1, "draw")]
    assert (record.lines, record.comments[7]) == ([4, 5, 8], f"# {bob}")


def test_headings_among_the_moves_are_kept_as_comments():
    record = parse_record(HEAD + "Tour 1\n-----\nAna: draw\nTour 2 :\nBob: draw\nFin")
    assert (record.lines, sorted(record.comments)) == ([5, 7], [3, 4, 6, 8])


@pytest.mark.parametrize("mark", ["", "- ", "  - ", "1. ", "[21:03] "])
@pytest.mark.parametrize(
    "head",
    [
        "players: [Ana, Bob, Chloé]\n",
        "Joueurs : Ana, Bob et Chloé\nCoups\n",
        "players:\n- Ana\n- Bob\n- Chloé\n\n",
        "players: [Ana, Bob, Chloé]\nPremier joueur : Ana\n",
    ],
)
def test_moves_without_their_key(head, mark):
    record, start = parse_record(head + "\n".join(mark + m for m in MOVES)), head.count("\n") + 1
    assert record.entries == parse_record(CLEAN).entries
    assert record.lines == [start, start + 1, start + 2]


def test_a_name_is_no_move_in_a_record_that_has_none():
    text = "players:\n- Jean Paul\n- Jean Luc\n- Roles\ndeck:\n  roles: {thief: {name: Jean}}"
    assert parse_record(text).setup.players == ("Jean Paul", "Jean Luc", "Roles")


@pytest.mark.parametrize("players", ['["Ana", "Bob" et "A et B"]', '"Ana", "Bob" and "A et B"'])
def test_quoted_names_in_a_sentence(players):
    assert parse_record(f"players: {players}").setup.players == ("Ana", "Bob", "A et B")


def test_a_record_quoted_in_a_mail():
    quoted = "".join(f"> {line}\n" for line in CLEAN.splitlines())
    assert parse_record(quoted).entries == parse_record(CLEAN).entries


def test_keys_may_follow_moves_without_dashes():
    record = parse_record("moves:\nBob: draw\nfirst: Bob\nplayers: [Ana, Bob, Chloé]")
    assert (len(record.entries), record.setup.first) == (1, 1)
    assert [record_key(line) for line in ("Coups :", "Bob: draw")] == ["moves", None]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("{Ana: 1, Bob: 1, Chloé: 3}", "{Ana:1,Bob :1, Chloé:3}"),
        ("{Ana: [3 as role, 8", "{Ana:[#3 as role, #8"),
        ("[5, 7]", "#5, #7"),
        ("[5, 7]", "#5 #7 # deux"),
        ("[5, 7]", "[#5, #7]"),
        ("[5, 7]", "[#5,\n        #7]"),
        ("[5, 7]", "[\n        #5,\n        #7\n      ]"),
        ("[5, 7]", "5 et 7"),
        ("[5, 7]", "le prestidigitateur vert et le rénovateur vert"),
        ("[5, 7]", "[5, 7] #2"),
        ("[5, 7]", "5, 7 #2"),
        ("[5, 7]", "\n        • 5\n        • 7"),
        ("turn: ", "turn:"),
        ("  - ", "1. "),
        ("  - ", "[21:03] "),
        ("      ", "    "),
    ],
)
def test_a_typed_position(old, new):
    typed = parse_record(HEAD + POSITION.replace(old, new))
    assert typed.entries == parse_record(HEAD + POSITION).entries


@pytest.mark.parametrize(
    ("typed", "move", "comments"),
    [
        ("seer #7", "seer 7", {}),
        ("voyant #7 # hélas", "seer 7", {3: "# hélas"}),
        ("thief #9 in left", "thief 9 in left", {}),
        ("leave #4 #7", "leave 4 7", {}),
        ("leave 4 et #7", "leave 4 7", {}),
        ("seer #2nd time", "seer", {3: "# 2nd time"}),
        ("seer # 7", "seer", {3: "# 7"}),
        ("seer 5 #7", "seer 5", {3: "# 7"}),
        ("draw #2", "draw", {3: "# 2"}),
        ("skip seer #2", "skip seer", {3: "# 2"}),
        ("collector in left #2", "collector in left", {3: "# 2"}),
        ("conjurer Bob #1", "conjurer Bob", {3: "# 1"}),
    ],
)
def test_a_hash_is_text_only_where_a_card_is_due(typed, move, comments):
    record = parse_record(f"{HEAD}- Ana: {typed}")
    assert (str(record.entries[0].move), record.comments) == (move, comments)
    assert bool(record.notes) == move.endswith(("7", "9 in left"))


@pytest.mark.parametrize("comment", ["#0 carte", "#1re partie", "#3 cards were there"])
def test_a_count_after_a_hash_is_no_card(comment):
    position = parse_record(HEAD + POSITION.replace("[5, 7]", comment)).entries[0]
    assert position.discard == ()


@pytest.mark.parametrize(
    ("line", "move"), [("2. Bob pioche", "draw"), ("  - Bob: seer #7", "seer 7")]
)
def test_a_line_typed_into_a_save(line, move):
    record = parse_record(CLEAN)
    assert moves(record_text(record.setup, record.entries[:1]) + line) == ["play 3 as role", move]


@pytest.mark.parametrize(
    "title",
    [
        "Partie du jeudi",
        "Jeu du 24/12, 21:03",
        "Partie du jeudi : la revanche",
        "**Noël**",
        "Premier essai",
        "First game",
        "Jeu 2",
        "Jeudi : revanche",
        "Titre : jeudi",
        "Jeu de jeudi : la belle",
    ],
)
def test_a_title_is_kept_as_a_comment(title):
    record = parse_record(f"{title}\n=====\n\n{CLEAN}")
    assert (record.entries, record.lines) == (parse_record(CLEAN).entries, [6, 7, 8])
    assert record.comments[1] == f"# {title}"
    assert notes(record)[0].startswith("line 1: ")


def test_comment_lines_are_kept_in_a_long_file():
    record = parse_record("# Jeudi\n" + "\n" * 100_000 + CLEAN)
    assert (len(record.entries), record.comments) == (3, {1: "# Jeudi"})


def test_time_stamps_are_kept_as_comments():
    assert parse_record(HEAD + "[21:03] Ana: draw # ouf").comments == {3: "# [21:03] # ouf"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("first Bob\n" + CLEAN, "line 1: 'first Bob' may be a key or a title"),
        ("first up: Bob\n" + CLEAN, "line 1: unknown key"),
        ("Premier à jouer Bob\n" + CLEAN, "line 1: .*may be a key or a title"),
        ("rules forward\n" + CLEAN, "line 1: .*may be a key or a title"),
        (HEAD + "Ana-Maria draw", "line 3: an entry is"),
        (HEAD + "[21:03] Ana B: draw", "line 3: no player 'Ana B'"),
        (HEAD + "- Ana: draw\n- ?", "line 4: "),
        (HEAD + "- Ana: draw\n- draw", "line 4: an entry is"),
        ("players: [Ana, Bob, Chloé]\nAna: draw\nBob: drw", "line 3: .*'draw'"),
        ("players: [Ana, Bob, Chloé]\nmvoes:\n- Ana: draw", "line 2: .*did you mean 'moves'"),
        ("frist: Bob\n" + CLEAN, "line 1: .*did you mean 'first'"),
        (CLEAN + "rulez:\n  couples: forward", "line 6: .*did you mean 'rules'"),
        ("Jeudi\n" + HEAD + "1. Ana: draw\n\n2. Bob: drw", "line 6: .*'draw'"),
        (HEAD + "• Ana: draw\n• Bob: 'draw", "line 4: .*did you mean 'draw'"),
        (HEAD + "- Ana: seer #7 dommage", "line 3: .*'dommage'"),
        (HEAD + "- Ana: voyant #7 ou 8 ?", "line 3: "),
        (HEAD + POSITION.replace("[5, 7]", "#5 dommage"), "line 7: .*'dommage'"),
        (HEAD + POSITION.replace("[5, 7]", "5, #7 (je crois)"), "line 7: "),
        (HEAD + "- Ana: seer #1 card left", "line 3: "),
        (HEAD + "Ana: draw\nCoups :\nBob: draw", "line 4: the key 'Coups' is already on line 2"),
        (HEAD + "- Ana: seer #77", "line 3: .*no card 77"),
        ("players: Ana Bob Chloé", "line 1: .*commas"),
    ],
)
def test_what_is_unclear_is_refused_at_its_own_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_record(text)


@pytest.mark.parametrize(
    "players",
    [
        "[Ana, Bob, Chloé et Dan]",
        "Ana, Bob, Chloé and Dan",
        "[Ana, Bob, Chloé, & Dan]",
        "[“Ana”, “Bob”, «\xa0Chloé\xa0», “Dan”]",
        "[- Ana, - Bob, - Chloé, - Dan]",
        "- Ana - Bob - Chloé - Dan",
        "[Ana, Bob,\n  Chloé et Dan]",
        "\n  Ana, Bob,\n  Chloé et Dan",
        "\n  • Ana\n  • Bob\n  • Chloé\n  • Dan",
        "\n1. Ana\n2. Bob\n3. Chloé\n4. Dan",
        "\n- Ana,\n- Bob,\n- Chloé,\n- Dan",
        "Ana, Bob, Chloé, Dan.\nfirst: Dan",
        "[Ana, Bob, Chloé et Dan].",
        "\nAna, Bob, Chloé et Dan",
        "Ana, Bob,\nChloé et Dan",
    ],
)
def test_a_typed_list_of_players(players):
    record = parse_record(f"joueurs: {players}\ncoups:\n  - Ana: pioche")
    assert record.setup.players == ("Ana", "Bob", "Chloé", "Dan")
    assert "4 players" in notes(record)[0]


@pytest.mark.parametrize("name", ["Papi et Mamie", "– Dan", "“Dan”"])
@pytest.mark.parametrize(
    "text",
    [
        "format: 1\nplayers: [Ana, Bob, {0}]\nfirst: Ana\ndeck: {{}}",
        "players: [Ana, Bob, '{0}']",
        "players: [Ana, Bob, {0}]\nmoves:\n- {0}: draw",
        "players: [Ana, Bob, {0}]\nmoves:\n- Ana: draw\n- position: "
        "{{turn: Ana, hands: {{Ana: 1, Bob: 1, {0}: 1}}}}",
        "players: [Ana, Bob, {0}]\nmoves:\n- position:\n    turn: Ana\n    hands:\n"
        "      Ana: 1\n      Bob: 1\n      {0}: 1",
    ],
)
def test_a_name_stays_whole_where_it_was_meant(text, name):
    record = parse_record(text.format(name))
    assert (record.setup.players, record.notes) == (("Ana", "Bob", name), ())


@pytest.mark.parametrize(
    ("players", "last"),
    [
        ("\n- Ana\n- Bob\n- Papi et Mamie", "Papi et Mamie"),
        ("\n- Ana\n- Bob\n- Chef.", "Chef."),
        *((f"[Ana, Bob, {name}]", name) for name in ("Chef.", "Zoe\u0301", "Max;", "\u200eLou")),
        ("[Ana, Bob, Ver.]\nmoves:\n- Ana: pose le voleur vert en zone", "Ver."),
        ("\n- Ana\n- Bob\n- Coups", "Coups"),
        ("\n- Ana\n- Bob\n-\n  Jean\n  Paul", "Jean Paul"),
        ("\n- Ana\n- Bob\n- Dan #1 to play", "Dan"),
        ("[Ana, Bob, Joueur #3]\nmoves:\n- Joueur #3: draw", "Joueur #3"),
    ],
)
def test_the_last_of_three_players(players, last):
    assert parse_record(f"players: {players}").setup.players == ("Ana", "Bob", last)


@pytest.mark.parametrize("name", ["Name", "Title", "Discard", "007", "21h30", "Position"])
def test_a_player_named_like_a_key_or_a_mark(name):
    text = f"players: [{name}, Bob, Chloé]\nmoves:\n{name}: draw #1 : oh\n- {name}: pass #2"
    assert moves(text) == ["draw", "pass"]


def test_a_hash_after_a_no_break_space_starts_no_comment():
    record = parse_record("players: [Ana, B\xa0#b, C\u202f#3]\nmoves:\n- B\xa0#b: draw")
    assert (record.setup.players[1:], record.comments) == (("B\xa0#b", "C\u202f#3"), {})


def test_one_entry_alone():
    record = parse_record(HEAD + POSITION)
    line = "position:{turn:Bob, hands:{Ana:1, Bob:1, Chloé:3}, discard:[5, 7], "
    line += "districts:{Ana:[3 as role, 8 as zone]}}"
    assert [parse_entry(text, record.setup) for text in (line, "Bob\xa0: draw")] == record.entries
    with pytest.raises(InputError, match=r"^no player 'Zed'"):
        parse_entry("Zed: draw", record.setup)


def test_notes_go_to_standard_error(cartes18):
    checked = cartes18("check", "--json", write("Jeudi\n" + CLEAN))
    assert (checked.status, checked.out.count("\n")) == (0, 1)
    assert "file.yaml, line 1: 'Jeudi' was taken for a title" in checked.err
    listed = cartes18("cards", "--deck", write("roles: {thief: {text: été}}", encoding="mac_roman"))
    assert "Mac Roman" in listed.err
    assert load_deck("file.yaml").roles["thief"].text.fr == "été"


def test_numbered_cells_without_their_key_are_moves_and_not_players():
    assert moves("Joueurs : Ana, Bob, Zoé\n1;Ana;pioche\n2;Bob;pioche\n") == ["draw", "draw"]


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("Ana pose le 8 en zone et vole le 3", "'vole le 3' is no"),
        ("Gagnant : Ana", "'Gagnant'"),
    ],
)
def test_a_line_that_is_not_one_move_gets_one_message(line, message):
    with pytest.raises(InputError) as caught:
        parse_record(HEAD + line)
    [problem] = caught.value.problems
    assert message in problem.render("en")


@pytest.mark.parametrize("comment", ["", " # ordre : horaire"])
@pytest.mark.parametrize(
    "form",
    [
        *("{} : pioche", "{} - pioche", "{} -> pioche", "{} Pioche", "[21:03] <{}> pioche"),
        *(
            '{}: "pioche"',
            "{}: 'pioche'",
            "{}, pioche",
            '- "{}: draw"',
            '"{}": pioche',
            '- {}: "draw" #2',
            "- {}:\n    draw",
        ),
    ],
)
def test_moves_are_never_taken_for_players(form, comment):
    record = parse_record(
        f"Jeudi\nJoueurs : Ana, Bob, Chloé{comment}\n{form.format('Ana')}\n{form.format('Bob')}"
    )
    assert len(record.setup.players) == 3
    assert [str(entry.move) for entry in record.entries] == ["draw", "draw"]


@pytest.mark.parametrize("players", ["Ana; Bob; Chloé", "Ana et Bob et Chloé"])
def test_a_list_of_players_needs_no_comma_to_be_whole(players):
    assert moves(f"Joueurs : {players}\nAna - Pioche\nBob Pioche") == ["draw", "draw"]


def test_a_list_of_players_with_commas_ends_with_a_full_stop():
    assert parse_record("Joueurs :\n- Ana,\n- Bob,\n- Chloé.").setup.players[-1] == "Chloé"


def test_a_heading_under_a_move_is_no_part_of_it():
    assert moves(f"Jeudi\n{HEAD}- Ana: draw\n  Tour 2\n- Bob: draw") == ["draw", "draw"]


def test_a_move_may_go_on_over_the_next_line_under_a_title():
    assert moves(f"Partie du jeudi\n{HEAD}- Ana: play 3\n    as role") == ["play 3 as role"]
