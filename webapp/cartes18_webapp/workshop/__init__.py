"""The workshop: a deck changed by tapping, then tried, played, printed or downloaded."""
