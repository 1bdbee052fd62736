usage: {en: "Usage:", fr: "Usage :"}
--lang:
  en: The language. By default, that of CARTES18_LANG or else of the system.
  fr: La langue. Par défaut, celle de CARTES18_LANG, sinon celle du système.
--deck:
  en: A deck file of your own (see 'cartes18 cards --help'). By default, the one that CARTES18_DECK names.
  fr: Votre propre fichier de cartes (voir « cartes18 cards --help »). Par défaut, celui que désigne CARTES18_DECK.
--rule:
  en: "A house rule; repeat it for several. It wins over the deck file's. The first setting is the default: couples=sides|forward|backward|crossed, effects=mandatory|optional, win=at_once|after_effects, hand=3|4|5, deal=2|1|3."
  fr: "Une règle maison ; répétez l’option pour en donner plusieurs. Elle passe avant celle du fichier de cartes. Le premier réglage vaut par défaut : couples=sides|forward|backward|crossed, effects=mandatory|optional, win=at_once|after_effects, hand=3|4|5, deal=2|1|3."
--json:
  en: Answer in JSON, for programs.
  fr: Répondre en JSON, pour un programme.
see-help:
  en: "{cause} See '{command} --help'."
  fr: "{cause} Voir « {command} --help »."
extra:
  en: "{word:quote} is one word too many."
  fr: "{word:quote} est de trop."
bad-value:
  en: "{option}: {cause}"
  fr: "{option} : {cause}"
no-option:
  en: no option {word:quote}; {hint}
  fr: pas d’option {word:quote} ; {hint}
needs-value:
  en: "{option} needs a value after it."
  fr: "{option} doit être suivi d’une valeur."
takes-no-value:
  en: "{option} takes no value."
  fr: "{option} ne prend pas de valeur."
misuse:
  en: the command cannot be read ({detail}).
  fr: la commande est illisible ({detail}).
from-variable:
  en: This deck file is named by the variable {name}. Unset it to use the standard deck.
  fr: Ce fichier de cartes est désigné par la variable {name}. Supprimez-la pour revenir au jeu standard.
