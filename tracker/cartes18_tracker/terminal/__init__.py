"""Between the terminal and the screens: bytes become events, which arrive one at a time."""
