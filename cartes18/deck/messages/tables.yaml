number: {en: Number, fr: Numéro}
colour: {en: Colour, fr: Couleur}
role: {en: Role, fr: Rôle}
zone: {en: Zone, fr: Zone}
sheet: {en: Cards, fr: Cartes}
lists: {en: Lists, fr: Listes}
new-entries:
  en: a table cannot hold this deck's new roles or zones. Copy it as a .yaml file.
  fr: un tableau ne peut pas contenir les nouveaux rôles ou les nouvelles zones de ce jeu. Copiez-le en .yaml.
