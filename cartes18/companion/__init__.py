"""A game as any screen meets it: a `Client` gives views, and sends actions to the `Companion`."""
