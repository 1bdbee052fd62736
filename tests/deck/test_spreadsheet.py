import csv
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
    assert (parse_deck(text), parse_deck(text).notes) == (load_deck(), ())


def test_a_count_repeats_a_row_and_the_rest_is_noted():
    text = "zone;rôle;couleur;Nombre;Idées\n"
    text += 'gauche;voleur;rouge;11;"a;\nb"\ntous;voyant;bleu\n;;Total;12'
    deck = parse_deck(text)
    assert [card.role for card in deck.cards] == ["thief"] * 11 + ["seer"]
    assert [note.render("en") for note in deck.notes] == [
        "line 1: the column 'Idées' is not used.",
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
    assert "only the cards" in cartes18("cards", "--deck", own, "--copy", "my.csv").out
    rows = csv.reader(Path("my.csv").read_text(encoding="utf-8-sig").splitlines())
    assert all(cell[0].isalnum() for row in rows for cell in row)
    assert load_deck("my.csv").cards == load_deck(own).cards


def test_a_table_is_copied_as_a_commented_deck_file(cartes18):
    own = write("colour,role,zone,count\nred,thief,left,13", "my.csv")
    assert cartes18("cards", "--deck", own, "--copy", "my.yaml").status == 0
    assert Path("my.yaml").read_text(encoding="utf-8").startswith("# The cards")
    assert load_deck("my.yaml") == load_deck(own)


def test_a_copy_is_not_passed_off_as_another_type(cartes18):
    outcome = cartes18("cards", "--copy", "my.xlsx")
    assert (outcome.status, ".csv" in outcome.err, Path("my.xlsx").exists()) == (2, True, False)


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
