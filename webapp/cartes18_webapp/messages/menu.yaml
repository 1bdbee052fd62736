title: {en: Menu, fr: Menu}
tagline:
  en: You play with the real cards. This page keeps the table.
  fr: Vous jouez avec les vraies cartes. Cette page tient la table.
this-game: {en: This game, fr: Cette partie}
evening: {en: The evening, fr: La soirée}
the-game: {en: Rules and cards, fr: Règles et cartes}
this-device: {en: On this device, fr: Sur cet appareil}
memory_aid: {en: Memory aid, fr: Aide-mémoire}
memory_aid-detail: {en: What the moves prove about each hand, fr: Ce que les coups prouvent de chaque main}
near_wins: {en: Close to winning, fr: Proche de la victoire}
near_wins-detail: {en: Mark who is one card away, fr: Signaler à qui il ne manque qu’une carte}
language: {en: Language, fr: Langue}
own-language: {en: English, fr: Français}
theme: {en: Theme, fr: Thème}
theme-auto: {en: Automatic, fr: Automatique}
theme-light: {en: Light, fr: Clair}
theme-dark: {en: Dark, fr: Sombre}
first-page: {en: "The site's first page", fr: Accueil du site}
