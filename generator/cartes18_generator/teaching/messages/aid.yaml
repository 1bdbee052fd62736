turn: {en: "Your turn: one action", fr: "À votre tour : une action"}
actions:
  en: Draw, play, or discard from your district.
  fr: Piocher, poser, ou défausser du quartier.
limits:
  en: At most {hand} cards in hand and {district} laid. Lay {count} of a colour to win.
  fr: "Au plus {hand} cartes en main et {district} devant vous. Posez-en {count} d’une couleur : gagné !"
couples-sides:
  en: "A role + a zone: the role acts on the dark seats."
  fr: "Un rôle + une zone : le rôle vise les ronds foncés."
couples-forward:
  en: Your laid roles act on the new card’s zone.
  fr: Vos rôles posés visent la nouvelle zone.
couples-backward:
  en: The new card’s role acts on your laid zones.
  fr: Le nouveau rôle vise vos zones posées.
couples-crossed:
  en: Your laid roles act on the new card’s zone, and its role on your laid zones.
  fr: Vos rôles posés visent la nouvelle zone, et le nouveau rôle vos zones posées.
