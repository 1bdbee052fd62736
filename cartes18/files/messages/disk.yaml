cannot-read:
  en: "cannot be read: {cause}"
  fr: "lecture impossible : {cause}"
cannot-write:
  en: "cannot be written: {cause}"
  fr: "écriture impossible : {cause}"
cause-missing:
  en: no such file or folder. Check the name.
  fr: fichier ou dossier introuvable. Vérifiez le nom.
cause-folder:
  en: it is a folder. Give the name of a file.
  fr: c’est un dossier. Indiquez le nom d’un fichier.
cause-denied:
  en: permission denied. Close any program that has it open, or choose another place.
  fr: accès refusé. Fermez le programme qui l’utilise, ou choisissez un autre emplacement.
cause-read-only:
  en: the disk is read-only. Choose another place.
  fr: le disque est en lecture seule. Choisissez un autre emplacement.
cause-full:
  en: the disk is full. Make some room.
  fr: le disque est plein. Faites de la place.
cause-long-name:
  en: the name is too long. Choose a shorter one.
  fr: le nom est trop long. Choisissez-en un plus court.
cause-bad-name:
  en: no such file, or a name that this system does not allow. Check the name.
  fr: fichier introuvable, ou nom interdit sur ce système. Vérifiez le nom.
cause-other:
  en: the system says {reason:quote}.
  fr: le système répond {reason:quote}.
not-a-folder:
  en: it is a file. Give the name of a folder.
  fr: c’est un fichier. Indiquez le nom d’un dossier.
not-a-path:
  en: "{value} is not the name of a file. Give a string or a Path."
  fr: "{value} n’est pas un nom de fichier. Donnez une chaîne ou un Path."
