cannot-resume:
  en: "{file} cannot be resumed as it is. The file will not be changed."
  fr: "{file} ne peut pas être repris tel quel. Le fichier ne sera pas modifié."
copy: {en: Go on in a copy, fr: Continuer dans une copie}
copy-of:
  en: It holds the {moves} legal {moves:move|moves} before the fault.
  fr: "Elle reprend ce qui précède l’erreur : {moves} {moves:coup|coups}."
better-copy:
  en: There is a more advanced version of the game in {file}.
  fr: Il existe une version plus avancée de la partie {file}.
why-copy:
  en: The same game went further in {copy}.
  fr: La même partie est allée plus loin dans {copy}.
take-copy: {en: Go on from the more advanced version, fr: Reprendre la version la plus avancée}
take-own: {en: Open the file as it is, fr: Ouvrir le fichier tel qu’il est}
version:
  en: "{moves} {moves:move|moves} · {time:%Y-%m-%d %H:%M}"
  fr: "{moves} {moves:coup|coups} · {time:%d/%m/%Y à %H h %M}"
