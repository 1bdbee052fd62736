"""One person's own game against bots, and their lessons. No table or score hears of them."""
