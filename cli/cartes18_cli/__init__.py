"""The `cartes18` command: parse, call, show."""
