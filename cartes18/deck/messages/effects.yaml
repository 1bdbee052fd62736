no-source:
  en: "an effect needs 'take', the place that its card comes from: {sources:or}. For any other idea, write 'effect: manual' and a text."
  fr: "un effet a besoin de « prend », l’endroit d’où vient sa carte : {sources:or}. Pour toute autre idée, écrivez « effet: manuel » et un texte."
no-destination:
  en: "with 'take: {take}', 'to' must be {choices:or}. For any other idea, write 'effect: manual' and a text."
  fr: "avec « prend: {take} », « vers » doit valoir {choices:or}. Pour toute autre idée, écrivez « effet: manuel » et un texte."
nothing-to-give-back:
  en: "'give_back' goes only with 'take: hand, to: hand'. Remove it."
  fr: "« rend » ne va qu’avec « prend: main, vers: main ». Retirez-le."
bad-among:
  en: "'among' can only be 2, with 'take: pile, to: hand'."
  fr: "« parmi » ne peut valoir que 2, avec « prend: pioche, vers: main »."
zone-is-implied:
  en: "'zone' goes only with 'effect: manual'. Any other effect needs a zone if it takes from players, and else has none."
  fr: "« zone » ne va qu’avec « effet: manuel ». Tout autre effet a besoin d’une zone s’il prend à des joueurs, et n’en a pas sinon."

# The places, as a deck file spells them.
district: {en: district, fr: quartier}
discard: {en: discard, fr: défausse}
hand: {en: hand, fr: main}
hands: {en: hands, fr: mains}
pile: {en: pile, fr: pioche}
owner: {en: owner, fr: propriétaire}
