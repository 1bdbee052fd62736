"""The few widgets of our own. The others are those of Textual."""
