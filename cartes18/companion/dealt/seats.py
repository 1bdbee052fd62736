"""Which device plays each person's seat, and whose hand it shows."""

from hashlib import blake2s


class Seats:
    """A device is known by a secret text. `owners` has only its digest, by seat, to be stored."""

    def __init__(self, owners: dict[int, str] | None = None) -> None:
        self.owners = owners or {}
        self._uncovered: set[int] = set()

    def of(self, device: str) -> list[int]:
        digest = _digest(device)
        return sorted(seat for seat, owner in self.owners.items() if owner == digest)

    def shown_on(self, device: str) -> int | None:
        """The seat whose hand a device shows. With several, they are hidden until one is asked."""
        own = self.of(device)
        return next((seat for seat in own if len(own) == 1 or seat in self._uncovered), None)

    def take(self, seat: int, device: str) -> None:
        self.owners[seat] = _digest(device)
        self.show(None, device)

    def free(self, seat: int) -> None:
        self.owners.pop(seat, None)
        self.cover(seat)

    def show(self, seat: int | None, device: str) -> None:
        self._uncovered.difference_update(self.of(device))
        if seat is not None:
            self._uncovered.add(seat)

    def cover(self, seat: int) -> None:
        self._uncovered.discard(seat)


def _digest(device: str) -> str:
    return blake2s(device.encode(errors="surrogatepass"), digest_size=16).hexdigest()
