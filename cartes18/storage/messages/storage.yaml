in-use:
  en: another tracker has this game open, or another of its evening. Go back to its window, or quit it first.
  fr: cette partie, ou sa soirée, est déjà ouverte dans une autre fenêtre. Retournez-y, ou quittez-la d’abord.
not-a-file:
  en: this is a folder or a device. Give the name of a file.
  fr: c’est un dossier ou un périphérique. Indiquez le nom d’un fichier.
rescued:
  en: A game could not be saved in its own file. It is saved in {file}
  fr: Une partie n’a pas pu être enregistrée dans son fichier. Elle l’est dans {file}
unsaved:
  en: "# This game could not be saved. To keep it, copy these lines into a file.\n{record}"
  fr: "# Cette partie n’a pas pu être enregistrée. Pour la garder, copiez ces lignes dans un fichier.\n{record}"
not-saved:
  en: "NOT SAVED, but play can go on. {problem}"
  fr: "NON ENREGISTRÉ, mais le jeu peut continuer. {problem}"
saved-aside:
  en: "NOT SAVED HERE, but in your data folder. {problem}"
  fr: "NON ENREGISTRÉ ICI, mais dans votre dossier de données. {problem}"
cannot-delete:
  en: this file cannot be deleted. Its folder may be read-only.
  fr: ce fichier ne peut pas être supprimé. Son dossier est peut-être en lecture seule.
not-in-trash:
  en: This game is no longer among the deleted ones.
  fr: Cette partie n’est plus parmi les parties supprimées.
bad-archive:
  en: this file is damaged, or holds no saved games. Save it again where it came from.
  fr: ce fichier est abîmé, ou ne contient aucune partie. Enregistrez-le de nouveau depuis son appareil d’origine.
big-archive:
  en: this file holds more than {limit} MB of games. Save its evenings one by one.
  fr: ce fichier contient plus de {limit} Mo de parties. Enregistrez ses soirées une par une.
