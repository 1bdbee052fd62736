too-slow:
  en: After that, {count} turns are no longer enough.
  fr: Après ce coup, {count} tours ne suffisent plus.
reached:
  en: You set off {effect}, which here reaches {names}.
  fr: Vous avez déclenché l’effet {effect}, qui vise ici {names}.
set-off: {en: "You set off {effect}.", fr: "Vous avez déclenché l’effet {effect}."}
lost:
  en: "{effect} was lost: {reason}."
  fr: "L’effet {effect} a été perdu : {reason}."
nothing-as-role:
  en: "Laid as a role, {card} set nothing off: your district has no zone for it to act on."
  fr: "Posé en rôle, le {card} n’a rien déclenché : votre quartier n’a pas de zone où il puisse agir."
nothing-as-zone:
  en: "Laid as a zone, {card} set nothing off: no role in your district is waiting for one."
  fr: "Posé en zone, le {card} n’a rien déclenché : aucun rôle de votre quartier n’en attend une."
nothing: {en: "Card {card} set nothing off.", fr: "Le {card} n’a rien déclenché."}
