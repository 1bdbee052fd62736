"""The short form of the rules, for the first page, the leaflet and the player aid."""
