"""The rules of the game, over what everyone at the table can see."""
