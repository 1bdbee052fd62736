lost:
  en: The hands of this dealt game could not be brought back. Only its public moves are left.
  fr: Les mains de cette partie distribuée n’ont pas pu être retrouvées. Il ne reste que ses coups publics.
not-saved:
  en: "The hands are NOT SAVED: play can go on, but a restart would lose them."
  fr: "Les mains ne sont PAS ENREGISTRÉES : le jeu peut continuer, mais un redémarrage les perdrait."
