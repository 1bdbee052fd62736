title: {en: Leaflet, fr: Dépliant}
this-leaflet: {en: the leaflet, fr: le dépliant}
how-to-play: {en: How to play, fr: Règle du jeu}
