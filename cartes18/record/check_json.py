"""What the replay of a record found, in the shape of `check --json`."""

from cartes18.errors import IllegalMoveError, InputError, Problem
from cartes18.game.state import State, state_of
from cartes18.record.replay import Replay
from cartes18.text.language import Lang


def replay_json(result: Replay, lang: Lang) -> dict[str, object]:
    now, error = result.timeline.now, None
    if isinstance(result.error, IllegalMoveError):
        message = result.error.message(lang)
        error = {"move": result.entry, "rule": result.error.rule, "message": message}
    return {
        "file": result.record.file,
        "legal": error is None,
        "error": error,
        "state": _state_json(state_of(now.table)),
        "legal_moves": [str(move) for move in now.legal_moves()],
    }


def unusable_json(file: str, error: InputError, lang: Lang) -> dict[str, object]:
    first = error.problems[0]
    entry = first.entry if isinstance(first, Problem) else None
    described = {"move": entry, "rule": None, "message": error.message(lang)}
    return {"file": file, "legal": None, "error": described, "state": None}


def _state_json(state: State) -> dict[str, object]:
    return {
        "turn": state.turn,
        "winner": state.winner,
        "districts": {
            name: [{"card": laid.card, "as": laid.side} for laid in district]
            for name, district in state.districts.items()
        },
        "hands": state.hands,
        "pile": state.pile,
        "discard": state.discard,
        "pending": [str(effect) for effect in state.pending],
    }
