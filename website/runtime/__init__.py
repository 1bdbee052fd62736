"""The Python that stands in for the server, inside a web worker."""
