"""A package, so that the browser is closed before any other test needs an event loop."""
