"""Random evenings with failed writes, kills, copies and two clients."""

import random
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from cartes18.companion.actions import Delete, Enter, Import, Redo, Restore, Resume, Undo
from cartes18.companion.client import Client
from cartes18.companion.companion import Companion
from cartes18.dealt.thinking import Thinking
from cartes18.storage.archive import unpack
from cartes18.storage.names import game_id
from cartes18.storage.summary import Summary
from tests.storage.failing import FailingStorage
from tests.tables import NAMES

PLAYERS = NAMES[:3]


class Club:
    """`games` is what the players know of each, by its start time: its `state`."""

    def __init__(self, seed):
        self.chance = random.Random(seed)
        self.games, self.deleted, self.copies, self.downloads = {}, {}, {}, []
        self.boot(FailingStorage())
        self.companion.open(None, PLAYERS)

    def boot(self, storage):
        self.storage, self.companion = storage, Companion(storage)
        self.clients = [Client(self.companion, lang) for lang in ("en", "fr")]

    @property
    def client(self):
        return self.chance.choice(self.clients)

    @property
    def can_lose_nothing(self):
        warning = self.companion.library.files.warning
        return warning is None or "in your data folder" in warning.render("en")

    def send(self, kind, *values, **named):
        return self.answer(self.client.send(kind(self.companion.revision, *values, **named)))

    def answer(self, refusal):
        """The first answer to every question, from either phone."""
        while refusal and refusal.title:
            refusal = self.client.send(refusal.remedies[-1].action)
        return refusal

    def note_open_game(self):
        summary = Summary.of(self.companion.game.timeline)
        self.games[summary.started] = state(summary)

    def play(self):
        line = self.chance.choice(["draw", f"{self.chance.choice(PLAYERS)}: win"])
        self.send(*self.chance.choice([(Enter, line)] * 4 + [(Undo,), (Redo,)]))
        self.note_open_game()

    def next_game(self):
        assert self.answer(self.client.send(replace(self.client.setup().start, first=0))) is None

    def any_game(self):
        return self.chance.choice(self.client.saved.evening().games).id

    def reopen(self):
        assert self.send(Resume, self.any_game()) is None

    def download(self):
        self.downloads.append(self.client.saved.record(self.any_game())[1])

    def open_a_download(self):
        for text in self.chance.sample(self.downloads, min(1, len(self.downloads))):
            summary = Summary.read(text)
            if summary.length and self.games.get(summary.started, NO_GAME) != NO_GAME:
                assert self.send(Import, "game.yaml", text) is None
                if state(summary)[:2] > self.games[summary.started][:2]:
                    self.copy_counts(summary.started, self.games[summary.started])
                    self.games[summary.started] = state(summary)

    def open_its_own_archive(self):
        name, content = Thinking(self.client.saved.archive(self.any_game())).result()
        list(self.companion.take_in(unpack(content, name)))

    def copy_a_file(self):
        text = self.client.saved.record(self.any_game())[1]
        summary = Summary.read(text)
        if summary.length and not self.storage.fault:
            self.storage.write(Path(f"/games/copy-{len(self.storage.contents)}.yaml"), text)
            self.copy_counts(summary.started, state(summary))

    def copy_counts(self, started, copied):
        self.copies.setdefault(started, []).append(copied)

    def delete(self):
        played = [started for started, game in self.games.items() if game != NO_GAME]
        id_ = self.any_game()
        started = Summary.read(self.client.saved.record(id_)[1]).started
        if started in played and len(played) > 1 and self.send(Delete, id_) is None:
            self.deleted[started] = self.games.pop(started)

    def restore(self):
        for game in self.client.saved.deleted()[:1]:
            assert self.send(Restore, game.id) is None
            started, self.games[started] = self.deleted.popitem()

    def change_the_disk(self):
        self.storage.fault = self.chance.choice(["", "", "full", "read-only"])

    def restart(self):
        if self.can_lose_nothing:
            self.boot_again(self.companion.game.path)

    def kill_during_a_change(self):
        if self.storage.fault == "full" or not self.can_lose_nothing:
            return
        before, path = dict(self.games), self.companion.game.path
        self.storage.writes_left = self.chance.randrange(4)
        self.chance.choice([self.play, self.next_game, self.reopen])()
        others = [game.path for game in self.companion.game.evening.games]
        self.boot_again(*others, path)
        if self.on_file() != {started: it for started, it in self.games.items() if it != NO_GAME}:
            self.games = before

    def boot_again(self, *paths):
        self.boot(self.storage.after_restart())
        self.companion.rejoin(next(filter(self.companion.library.files.modified, paths)))
        if self.companion.undecided:  # A copy has gone further. The table keeps to its own file.
            assert self.client.send(self.client.view().refusal.remedies[-1].action) is None

    def on_file(self):
        games = self.companion.game.evening.games
        texts = (self.client.saved.record(game_id(game.path))[1] for game in games)
        return {it.started: state(it) for it in map(Summary.read, texts) if it.length}

    def check(self):
        wins = Counter(winner for _, _, winner in self.games.values() if winner)
        for client in self.clients:
            assert {each.name: each.wins for each in client.view().game.score} == wins
        # The statistics take each game in its most advanced state, which may be a copy's.
        won = sum(max([game, *self.copies.get(at, ())])[0] for at, game in self.games.items())
        counted = sum(int(row[2]) for row in self.client.statistics().rows)
        assert wins.total() <= counted <= won


NO_GAME = (False, 0, "")


def state(summary):
    return summary.winner is not None, summary.length, summary.winner_name or ""


STEPS = {
    Club.play: 12,
    Club.next_game: 4,
    Club.reopen: 2,
    Club.download: 2,
    Club.open_a_download: 2,
    Club.open_its_own_archive: 1,
    Club.copy_a_file: 1,
    Club.delete: 1,
    Club.restore: 1,
    Club.change_the_disk: 3,
    Club.restart: 2,
    Club.kill_during_a_change: 3,
}


@pytest.mark.parametrize("seed", range(12))
def test_the_score_always_equals_the_games_won(seed):
    club = Club(seed)
    for step in club.chance.choices(list(STEPS), STEPS.values(), k=60):
        step(club)
        club.check()
    club.storage.fault = ""
    assert all("could not" not in it.render("en") for it in club.companion.close())
    spares = map(Path, club.storage.listing(Path("/spare"), ".yaml"))
    assert all(Summary.read(club.storage.read(spare)).is_empty for spare in spares)
