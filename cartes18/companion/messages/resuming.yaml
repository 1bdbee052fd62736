cannot-resume:
  en: "{file} cannot be resumed as it is. The file will not be changed."
  fr: "{file} ne peut pas être repris tel quel. Le fichier ne sera pas modifié."
copy: {en: Go on in a copy, fr: Continuer dans une copie}
copy-of:
  en: It holds the {moves} legal {moves:move|moves} before the fault.
  fr: "Elle reprend ce qui précède l’erreur : {moves} {moves:coup|coups}."
copied:
  en: The game goes on in {copy}.
  fr: La partie continue dans {copy}.
newer-spare:
  en: There is a newer version of the game in {file}.
  fr: Il existe une version plus récente de la partie {file}.
why-spare:
  en: While this file could not be written, the game was saved in a spare record, {spare}.
  fr: Tant que ce fichier ne pouvait pas être écrit, la partie est allée dans un fichier de secours, {spare}.
take-spare: {en: Go on from the newer version, fr: Reprendre la version la plus récente}
take-own: {en: Open the file as it is, fr: Ouvrir le fichier tel qu’il est}
version:
  en: "{moves} {moves:move|moves} · {time:%Y-%m-%d %H:%M}"
  fr: "{moves} {moves:coup|coups} · {time:%d/%m/%Y à %H h %M}"
no-game-in-it:
  en: It holds no game that can be read. The spare record is kept.
  fr: Il ne contient aucune partie lisible. Le fichier de secours est conservé.
