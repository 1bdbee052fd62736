"""The page for the phones of a table: a second screen of the companion."""
