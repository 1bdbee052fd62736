"""What is drawn on a card, whatever sheet or image it ends up on."""
