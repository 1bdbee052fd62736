summary: {en: See whom a zone reaches., fr: Voir qui est visé par une zone.}
help:
  en: |-
    Name the players whom a zone reaches, and draw the table. The standard zones are neighbours, distant, left, right, opposite and everyone. A card, by its number or its name, stands for its zone.
    For example: cartes18 zone left --players Ana,Bob,Chloé,Dan,Eve --seat Dan
  fr: |-
    Nomme les joueurs visés par une zone, et dessine la table. Les zones du jeu standard sont voisins, éloignés, gauche, droite, vis-à-vis et tout le monde. Une carte, par son numéro ou son nom, vaut pour sa zone.
    Par exemple : cartes18 zone gauche --players Ana,Bob,Chloé,Dan,Eve --seat Dan
--players:
  en: How many play, or their names in order of play (each sits on the left of the one before).
  fr: Le nombre de joueurs, ou leurs noms dans l’ordre du jeu (chacun est à la gauche du précédent).
--seat:
  en: Who lays the card. By default, the first name.
  fr: Qui pose la carte. Par défaut, le premier nom.
--json:
  en: Give the answer as one line of JSON.
  fr: Donner la réponse en une ligne de JSON.
seat-needs-names:
  en: --seat needs the players’ names. Write, for example, --players Ana,Bob,Chloé --seat Bob.
  fr: --seat a besoin des noms des joueurs. Écrivez par exemple --players Ana,Bob,Chloé --seat Bob.
of-card:
  en: "{card} bears the {zone} zone."
  fr: "La zone {zone} est celle que porte {card}."
names:
  en: For {you}, the {zone} zone reaches {names}.
  fr: Pour {you}, la zone {zone} vise {names}.
seats:
  en: With {count} players, the {zone} zone reaches {who}.
  fr: À {count} joueurs, la zone {zone} vise {who}.
nobody:
  en: With {count} players, the {zone} zone reaches nobody.
  fr: À {count} joueurs, la zone {zone} ne vise personne.
you: {en: you, fr: vous}
legend:
  en: "{reached} in the zone   {spared} outside it"
  fr: "{reached} dans la zone   {spared} hors de la zone"
ours:
  en: The exact seats are our ruling.
  fr: Le choix exact des places est notre arbitrage.
missing-zone:
  en: "Name a zone, as in: cartes18 zone left --players 5."
  fr: "Nommez une zone, par exemple : cartes18 zone gauche --players 5."
missing-players:
  en: "Say who plays: add --players 5, or --players Ana,Bob,Chloé."
  fr: "Précisez qui joue : ajoutez --players 5, ou --players Ana,Bob,Chloé."
