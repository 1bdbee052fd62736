"""From the words typed to the call of a command, with help and errors in both languages."""
