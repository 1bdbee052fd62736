"""Every rule and ruling in both languages, and the search that finds them."""
