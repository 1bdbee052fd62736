"""Games whose cards the product holds: any seat is a person's, on some device, or a bot's."""
