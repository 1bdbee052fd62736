import csv
import re
from dataclasses import replace
from pathlib import Path

import pytest

from cartes18 import InputError, load_deck
from cartes18.deck.loading import parse_deck
from tests.tables import card_lines, write


def table(separator, lang="fr", header="N°;Couleur;Rôle;Zone", cell="{}"):
    deck, rows = load_deck(), [header.split(";")]
    for card in deck.cards:
        specs = deck.colours[card.colour], deck.roles[card.role], deck.zones[card.zone]
        rows.append([card.number, *(spec.name.render(lang) for spec in specs)])
    return "".join(separator.join(map(cell.format, row)) + "\r\n" for row in rows)


def notes(content):
    return [note.render("en") for note in parse_deck(content).notes]


def problems(content, lang="en"):
    with pytest.raises(InputError) as raised:
        parse_deck(content)
    return raised.value.message(lang).splitlines()


def with_column(heading, cells, text=None):
    """The standard table, unnumbered, with one more column."""
    lines = (text or table(";")).splitlines()
    cells = [heading, *cells, *[""] * len(lines)]
    return "".join(f"{a.partition(';')[2]};{b}\n" for a, b in zip(lines, cells, strict=False))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "cp1252", "utf-16", "mac_roman"])
@pytest.mark.parametrize("separator", ";,\t")
@pytest.mark.parametrize("above", ["", "sep={0}\r\n", "Cartes : v2{0}{0}{0}\r\n{0}{0}{0}\r\n"])
def test_however_a_spreadsheet_saved_it(encoding, separator, above):
    text = above.format(separator) + table(separator) + separator * 3
    assert load_deck(write(text, "cards.yaml", encoding)) == load_deck()


@pytest.mark.parametrize(
    "text",
    [
        table(",", "en", "number;color;role;zone", '"{}"'),
        table(", ", "en", "#;Colours;Roles;Zones").upper(),
        table(";", cell='="{}"'),
        table(";", cell="'{}"),
        table(";").replace("\r\n", "\r"),
        table(";").replace("\r\n", ";;\n;;;;;\n;").replace("N°", ";N°"),
        table(";").replace(";Jaune", ",00;Jaune"),
        table(";").replace("\r\n9;", "\r\nN°;Couleur;Rôle;Zone\r\n9;"),
        table(";").replace("\n12;", "\n1,20E+01;"),
        "sep=~\n" + table("~"),
    ],
)
def test_other_forms_of_one_table(text):
    assert (parse_deck(text), notes(text)) == (load_deck(), ["18 cards were read."])


def test_a_count_repeats_a_row_and_the_rest_is_noted():
    text = "zone;rôle;couleur;Nombre;Idées\n"
    text += 'gauche;voleur;rouge;11;"a;\nb"\ntous;voyant;bleu\n;;Total;12'
    deck = parse_deck(text)
    assert [card.role for card in deck.cards] == ["thief"] * 11 + ["seer"]
    assert [note.render("en") for note in deck.notes] == [
        "12 cards were read. The column 'Idées' is not used.",
        "line 5: the row 'Total 12' has no role and no zone, and was passed over.",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("Titre\n\n" + table(";").replace("3;Jaune;Voleur", "3;Jaune;Voleurr"), "line 6: no role"),
        (table(";").replace("3;Jaune", "3;"), "line 4: this card has nothing under Colour"),
        (table(";", header="N°;Couleur;Rôle;Zoen"), "line 1: the header lacks the column Zone"),
        (table(";", header="Color;Couleur;Rôle;Zone"), "line 1: the column 'Couleur' says"),
        (table(";").partition("\n")[2], "nor a table whose header"),
        (table(";").replace("\n4;", "\n3;"), "line 5: number 3 is already on line 4"),
        (table(";").replace("\n18;", '\n"18;'), "line 19: .*quotation marks"),
        ("Couleur;Rôle;Zone\n", "0 cards"),
        ("Couleur;Rôle;Zone\n" + "rouge;voleur;gauche\n" * 361, "line 362: .*limit of 360 cards"),
    ],
)
def test_a_mistake_gets_its_line(text, message):
    with pytest.raises(InputError, match=message):
        parse_deck(text)


def test_content_tells_yaml_from_a_table():
    text = "# number, colour, role, zone\n" + card_lines(12)
    assert len(load_deck(write(text, "my.csv")).cards) == 12


@pytest.mark.parametrize(
    ("name", "lang", "start"),
    [
        ("my.csv", "fr", "Numéro;Couleur;Rôle;Zone\r\n1;Jaune;Percepteur;Voisins\r\n"),
        ("MY.CSV", "en", "Number,Colour,Role,Zone\r\n1,Yellow,Tax Collector,Neighbours\r\n"),
        ("my.tsv", "en", "Number\tColour\t"),
    ],
)
def test_a_copy_for_a_spreadsheet(cartes18, name, lang, start):
    assert cartes18("cards", "--copy", name, "--lang", lang).status == 0
    assert Path(name).read_bytes().startswith(start.encode("utf-8-sig"))
    assert load_deck(name) == load_deck()


def test_a_copy_holds_no_formula_and_stands_alone(cartes18):
    own = write(card_lines(13) + "roles: {thief: {name: '=1+1'}}\nzones: {left: {name: '@A1'}}")
    assert "A table holds only" in cartes18("cards", "--deck", own, "--copy", "my.csv").out
    rows = csv.reader(Path("my.csv").read_text(encoding="utf-8-sig").splitlines())
    assert all(cell[0].isalnum() for row in rows for cell in row)
    assert load_deck("my.csv").cards == load_deck(own).cards


def test_a_table_is_copied_as_a_commented_deck_file(cartes18):
    own = write("colour,role,zone,count\nred,thief,left,13", "my.csv")
    assert cartes18("cards", "--deck", own, "--copy", "my.yaml").status == 0
    assert Path("my.yaml").read_text(encoding="utf-8").startswith("# The cards")
    assert load_deck("my.yaml") == load_deck(own)


def test_a_copy_is_not_passed_off_as_another_type(cartes18):
    outcome = cartes18("cards", "--copy", "my.ods")
    assert (outcome.status, ".xlsx" in outcome.err, Path("my.ods").exists()) == (2, True, False)


@pytest.mark.parametrize(
    ("above", "below"),
    [
        ("Cartes :\r\n", ""),
        ("Couleur, rôle, zone;;;\r\n", ""),
        ("", "Total;;;18"),
        ("", ";;Total;18"),
    ],
)
def test_a_title_or_a_total_that_looks_like_part_of_the_table(above, below):
    assert parse_deck(above + table(";") + below) == load_deck()


def test_a_row_with_a_zone_but_no_role_is_a_mistake():
    with pytest.raises(InputError, match="line 20"):
        parse_deck(table(";") + "19;Rouge;;Gauche\r\n")


COUNTS = [2, 1, 1] * 6


@pytest.mark.parametrize(
    "heading",
    [
        *("Amount", "Qty.", "Card Count", "Nbre", "Nb de cartes", "# of copies", "QUANTITÉ"),
        *("Number of cards", "No. of copies", "Nombre d’exemplaires", "Qté à imprimer", "Ex."),
        *("How many?", "Copies (per deck)", "Quantity needed", "# in deck", '"Nb\nex."'),
    ],
)
def test_a_count_is_known_by_the_stem_of_its_name(heading):
    assert notes(with_column(heading, COUNTS)) == ["24 cards were read."]


@pytest.mark.parametrize(
    "heading",
    ["Word count", "Nombre de joueurs", "Country", "Amount of gold", "Nb points", "Texte du rôle"],
)
def test_what_counts_something_else_is_not_used(heading):
    (note,) = notes(with_column(heading, COUNTS))
    assert note == f"18 cards were read. The column '{heading}' is not used."


def test_a_count_may_be_blank_zero_or_written_with_a_times_sign():
    cards = parse_deck(with_column("Count", ["x2", 0, "3×"])).cards
    assert [card.role for card in cards[:6]] == ["collector"] * 2 + ["thief"] * 3 + ["snoop"]
    assert len(cards) == 20


@pytest.mark.parametrize(
    "header",
    ['"N°\nde carte";Couleur;Rôle;Zone', 'Card #;"Card\r\ncolour";Role (top);Zone d’effet'],
)
def test_a_heading_may_be_wrapped_or_wordy(header):
    text = table(";", header=header).replace("\r\n1;", "\r\n101;")
    assert parse_deck(text).cards[0] == replace(load_deck().cards[0], number=101)


def test_numbers_that_repeat_get_one_message():
    (problem,) = problems(with_column("Num", COUNTS))
    assert problem.startswith("line 1: the column 'Num'")
    assert "name it Count" in problem
    numbered = with_column("Count;N°", [f"{count};{n}" for n, count in enumerate(COUNTS)])
    (problem,) = problems(numbered)
    assert "copies of a card take the numbers after its own" in problem


@pytest.mark.parametrize("gap", [";", ""])
def test_a_summary_beside_the_cards_is_no_count(gap):
    summary = [f"{gap}{name};4" for name in ("Jaune", "Vert", "Bleu", "Rouge", "Joker")]
    text = with_column(f"{gap}Bilan;Nombre", summary)
    assert parse_deck(text) == load_deck()
    assert notes(text) == ["18 cards were read. The columns 'Bilan' and 'Nombre' are not used."]


def test_a_summary_may_repeat_a_heading_or_stand_below():
    assert parse_deck(with_column(";Couleur;Nombre", [";Jaune;4", ";Vert;4"])) == load_deck()
    below = with_column("", []) + "\nCouleur;Nombre\nJaune;4\nVert;4\n"
    assert notes(below)[1].startswith("line 22: the lines 22 and 23 have no role")


@pytest.mark.parametrize(
    ("heading", "cells"),
    [
        ("Notes;Qty", ["doublée;2"] * 3),
        ("Notes;Qty", ["a;2", "b;2", "rouge vif;2"]),
        ("Notes;Qty", ["voleur fort;2", "rouge vif;2", "gauche seule;2"]),
        (";Qty", [";2"] * 3),
        (";Qty", [";4"]),
        (";Notes;Qty", [";triplée;3", ";;2"]),
    ],
)
def test_a_count_may_be_given_for_the_first_cards_alone(heading, cells):
    assert len(parse_deck(with_column(heading, cells)).cards) == 21


@pytest.mark.parametrize(
    "text",
    [
        with_column(";Nombre", [";18"]),
        with_column(";Nombre de cartes", [";20 cartes"]),
        with_column(";;Nb de cartes", [";Rouge;6", ";Bleu;6", ";Vert;6", ";;18"]),
        '"Couleurs :\n- rouge\n- bleu";;\n' + with_column("", []),
        with_column("Exemple", ["Ana vole Bob"]),
        "Crédits :\nDessin : Ana\n" + with_column("", []),
        with_column("", []) + "\nRègles :\n- pas de voleur\n",
    ],
)
def test_a_total_or_some_prose_leaves_the_cards_as_they_are(text):
    assert parse_deck(text) == load_deck()


def test_a_count_for_every_card_may_stand_apart():
    assert notes(with_column(";Count", [f";{n}" for n in COUNTS])) == ["24 cards were read."]


def test_one_note_names_all_the_other_columns():
    headings = [f"Idée {n}" for n in range(15)]
    (note,) = notes(with_column(";".join(headings), [";" * 15 + "sans titre"]))
    assert all(f"'{heading}'" in note for heading in headings)
    assert note.endswith("and S are not used.")


def test_merged_cells_get_one_message_with_the_other_mistakes():
    text = re.sub(r"(?m)^([234678]);\w+", r"\1;", table(";")).replace("18;Quadricolore", "18;Rose")
    merged, colour = problems(text)
    assert "under Colour on the lines 3, 4, 5, 7, 8 and 9. If these are merged cells" in merged
    assert colour.startswith("line 19: no colour 'Rose'")


def test_zones_in_the_words_of_the_published_rules():
    text = table(";")
    for name, words in {
        "Voisins": "Voisin gauche et voisin droite",
        "Éloignés": "Tous sauf soi, voisin gauche et voisin droite",
        "Gauche": "Ceux a gauche",
        "Droite": "Ceux à droite",
    }.items():
        text = text.replace(name, words)
    assert parse_deck(text) == load_deck()


def test_a_mistake_is_told_in_french_words():
    (problem,) = problems(table(";").replace("3;Jaune;Voleur", "3;Jaune;Maire"), "fr")
    assert "Percepteur, Prestidigitateur" in problem
    assert "étoile, triangle" in problems("couleurs: {rouge: {symbole: lune}}", "fr")[0]
    assert "cartes, couleurs" in problems("robots: 3", "fr")[0]


def test_a_french_list_is_copied_in_french(cartes18):
    own = write(with_column("Nombre", COUNTS), "liste.csv")
    assert cartes18("cards", "--deck", own, "--copy", "jeu.yaml").status == 0
    assert "couleur: jaune, rôle: percepteur" in Path("jeu.yaml").read_text(encoding="utf-8")
    assert load_deck("jeu.yaml") == load_deck(own)


def test_a_table_cannot_hold_a_new_role(cartes18):
    text = card_lines(12).replace("thief", "mayor") + "roles: {mayor: {effect: manual, text: Hop}}"
    outcome = cartes18("cards", "--deck", write(text), "--copy", "my.csv")
    assert (outcome.status, ".yaml file" in outcome.err) == (2, True)


def test_two_lists_side_by_side_are_refused_and_a_legend_is_not():
    lines = table(";").splitlines()
    assert "a second list of cards" in problems("\n".join(f"{x};;{x}" for x in lines))[0]
    legend = [f"{line};;{line if at < 6 else ''}" for at, line in enumerate(lines)]
    assert "18 cards were read" in notes("\n".join(legend))[0]


def test_numbers_under_the_heading_of_a_count_are_refused():
    [problem] = problems(table(";").replace("N°", "Nombre"))
    assert "If these are the cards' numbers, name it Number" in problem
