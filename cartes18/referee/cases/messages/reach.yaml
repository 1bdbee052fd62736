by-count:
  en: "Whom the {zone} zone reaches depends on the number of players. {cases}"
  fr: "La zone {zone} se lit selon le nombre de joueurs. {cases}"
of: {en: "{zone}, played by {name},", fr: "{zone} {name:de}"}
reaches: {en: "the zone {zone} reaches {whom}.", fr: "la zone {zone} touche {whom}."}
reaches-nobody: {en: "the zone {zone} reaches nobody.", fr: "la zone {zone} ne touche personne."}
includes:
  en: "the zone {zone} does reach {asked} (in all: {whom})."
  fr: "la zone {zone} touche bien {asked} (en tout : {whom})."
leaves-out:
  en: "the zone {zone} does not reach {asked} (it reaches {whom})."
  fr: "la zone {zone} ne touche pas {asked} (elle touche : {whom})."
