"""The screens of `play` and `learn`: one person against bots, on the tracker's board."""
