"""From a typed question to what it mentions: cards, people, places and deeds."""
