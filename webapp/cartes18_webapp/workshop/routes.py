"""The workshop's panels, and what its buttons do."""

from dataclasses import replace
from functools import partial
from hashlib import blake2s

from starlette.requests import Request
from starlette.responses import HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from cartes18.companion.new_game import deck_label
from cartes18.deck.loading import load_deck
from cartes18.deck.model import Card, Deck
from cartes18.deck.settings import SETTINGS
from cartes18.deck.tables import workbook_bytes
from cartes18.deck.wording import word_effect
from cartes18.deck.writing import deck_text
from cartes18.errors import InputError, Problem
from cartes18.rules.house import HouseRules, describe_rule, describe_setting, house_rules
from cartes18.text.language import LANGUAGES, Lang
from cartes18.text.phrases import Text
from cartes18_generator.cards.style import Style
from cartes18_generator.cards.wording import KeyProblem
from cartes18_generator.report import all_notes
from cartes18_generator.svg import cards_svg
from cartes18_webapp.art import draw_sprite
from cartes18_webapp.controls import url
from cartes18_webapp.decks import StoredDeck
from cartes18_webapp.inputs import BadRequestError
from cartes18_webapp.replies import download, panel, show
from cartes18_webapp.screen import current_screen
from cartes18_webapp.state import client_of, state_of
from cartes18_webapp.templating import translate
from cartes18_webapp.uploads import read_deck
from cartes18_webapp.workshop import couples
from cartes18_webapp.workshop.draft import DeckDraft
from cartes18_webapp.workshop.forms import EFFECTS, FORMS, Form

_XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


def stored_draft(request: Request) -> DeckDraft:
    companion = state_of(request).companion
    return DeckDraft(companion.storage, companion.new_game.deck or load_deck())


async def home(request: Request) -> Response:
    draft, lang = stored_draft(request), client_of(request).lang
    version, own = draft.latest, state_of(request).companion.new_game.deck
    return panel(
        request,
        "workshop/home",
        style=_style(version.deck, lang),
        notes=version.notes.get(lang, []),
        other_deck=deck_label(own) if own and own != version.deck else None,
        can_undo=draft.can_undo,
        is_standard=version.deck == load_deck(),
        version=blake2s(version.text.encode(), digest_size=6).hexdigest(),
        describe_setting=describe_setting,
    )


async def sprite(request: Request) -> Response:
    style = _style(stored_draft(request).latest.deck, client_of(request).lang)
    return HTMLResponse(await state_of(request).run(partial(draw_sprite, style, "workshop-")))


async def editor(request: Request) -> Response:
    """A form, with the cards as they would be; while it holds a mistake, as they are."""
    draft, lang = stored_draft(request), client_of(request).lang
    form, mistakes = _form(request, draft), []
    try:
        deck = StoredDeck.of(form.applied()).deck
        _style(deck, lang).wording  # noqa: B018 - It refuses a text that cannot be printed.
    except InputError as error:
        deck, mistakes = form.deck, [_plainly(problem, lang) for problem in error.problems]
    kind, cards = request.path_params["kind"], form.samples(deck)
    values: dict[str, object] = {"cards": cards, "drawing": _drawing(deck, cards, lang)}
    if kind == "couples":
        cards = list(couples.three_cards(deck))
        readings = couples.readings(deck, tuple(cards))
        drawings = (
            _drawing(deck, cards, lang, it.rules, f"{it.rules.cards_have_ends}-")
            for it in readings[:2]
        )
        values = {"cards": cards, "readings": readings, "drawing": "".join(drawings)}
    return panel(
        request,
        f"workshop/{kind}",
        form=form,
        mistakes=mistakes,
        has_ends=house_rules(deck).cards_have_ends,
        effects=[(effect, word_effect(effect)) for effect in EFFECTS],
        settings=SETTINGS,
        describe_rule=describe_rule,
        describe_setting=describe_setting,
        **values,
    )


async def save(request: Request) -> Response:
    draft = stored_draft(request)
    return await _keep(request, StoredDeck.of(_form(request, draft).applied()))


async def remove(request: Request) -> Response:
    draft = stored_draft(request)
    return await _keep(request, StoredDeck.of(_form(request, draft).removed()))


async def start_again(request: Request) -> Response:
    """From the standard deck, or from the one that the page follows."""
    own = state_of(request).companion.new_game.deck if "own" in request.query_params else None
    return await _keep(request, StoredDeck.of(own or load_deck()))


async def undo(request: Request) -> Response:
    stored_draft(request).undo()
    return show("workshop")


async def open_file(request: Request) -> Response:
    """A spreadsheet holds only cards, and leaves the rest of the design as it is."""
    deck = await read_deck(request, base=stored_draft(request).latest.deck)
    notes: dict[str, list[str]] = {
        lang: [note.render(lang) for note in deck.notes] for lang in LANGUAGES
    }
    stored_draft(request).keep(replace(StoredDeck.of(deck), notes=notes))
    return show("workshop")


async def choose(request: Request) -> Response:
    state = state_of(request)
    state.choose_deck(stored_draft(request).latest.deck)
    if state.companion.game is None:
        state.companion.announce()
    return JSONResponse({"screen": current_screen(request), "show": "workshop-play"})


async def play(request: Request) -> Response:
    return panel(request, "workshop/play")


async def print_it(request: Request) -> Response:
    return show(
        url("print", deck=client_of(request).new_game.add_deck(stored_draft(request).latest.deck))
    )


async def deck_file(request: Request) -> Response:
    lang = client_of(request).lang
    text = deck_text(stored_draft(request).latest.deck, lang)
    return download(
        text.encode(), f"{translate(lang, 'workshop.file-name')}.yaml", "application/yaml"
    )


async def sample(request: Request) -> Response:
    """The standard cards, or the `draft`'s, for whoever would rather use a spreadsheet."""
    lang = client_of(request).lang
    deck = stored_draft(request).latest.deck if "draft" in request.query_params else load_deck()
    content = await state_of(request).run(partial(workbook_bytes, deck, lang, deck))
    return download(content, f"{translate(lang, 'workshop.file-name')}.xlsx", _XLSX)


async def _keep(request: Request, version: StoredDeck) -> Response:
    """As a file would be, the version is refused for its mistakes, or kept with its notes."""
    lang = client_of(request).lang
    try:
        found = await state_of(request).run(partial(all_notes, _style(version.deck, lang)))
    except InputError as error:
        raise InputError(*map(_without_place, error.problems)) from error
    notes: dict[str, list[str]] = {
        each: [_plainly(note, each) for note in found] for each in LANGUAGES
    }
    stored_draft(request).keep(replace(version, notes=notes))
    return show("workshop")


def _form(request: Request, draft: DeckDraft) -> Form:
    if (form := FORMS.get(request.path_params["kind"])) is None:
        raise BadRequestError
    return form(draft.latest.deck, request.query_params, client_of(request).lang)


def _style(deck: Deck, lang: Lang) -> Style:
    return Style(deck, lang, house_rules(deck))


def _drawing(
    deck: Deck, cards: list[Card], lang: Lang, rules: HouseRules | None = None, prefix: str = ""
) -> str:
    return cards_svg(Style(deck, lang, rules or house_rules(deck)), cards, f"sample-{prefix}")


def _without_place(text: Text) -> Text:
    """Nobody here sees the file's lines or its keys."""
    return _without_place(text.cause) if isinstance(text, Problem | KeyProblem) else text


def _plainly(text: Text, lang: Lang) -> str:
    words = _without_place(text).render(lang)
    return words[:1].upper() + words[1:]


ROUTES = [
    Route("/panels/workshop", home),
    Route("/panels/workshop-play", play),
    Route("/panels/workshop-{kind}", editor),
    Route("/workshop/sprite", sprite),
    Route("/workshop/file", deck_file),
    Route("/workshop/sample", sample),
    Route("/workshop/file", open_file, methods=["POST"]),
    Route("/workshop/choose", choose, methods=["POST"]),
    Route("/workshop/print", print_it, methods=["POST"]),
    Route("/workshop/undo", undo, methods=["POST"]),
    Route("/workshop/start-again", start_again, methods=["POST"]),
    Route("/workshop/{kind}/save", save, methods=["POST"]),
    Route("/workshop/{kind}/remove", remove, methods=["POST"]),
]
