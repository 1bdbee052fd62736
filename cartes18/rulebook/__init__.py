"""Every rule and ruling, in both languages."""
