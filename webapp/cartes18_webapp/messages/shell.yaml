close: {en: Close, fr: Fermer}
understood: {en: Got it, fr: Compris}
refused: {en: Not allowed, fr: Ce n’est pas permis}
failed: {en: That did not work, fr: Cela n’a pas marché}
bug: {en: The program failed, fr: Le programme a eu un problème}
no-script: {en: This page needs JavaScript., fr: Cette page a besoin de JavaScript.}
scan:
  en: To join the table, scan the QR code on the computer, or on a phone that has already joined.
  fr: Pour rejoindre la table, scannez le code QR affiché sur l’ordinateur, ou sur un téléphone déjà connecté.
cut-off: {en: Cut off from the table. Reconnecting…, fr: Table injoignable. Reconnexion…}
locked:
  en: The table's code has changed. Scan the new QR code.
  fr: Le code de la table a changé. Scannez le nouveau code QR.
unreachable:
  en: No answer from the table. Look at the last move before you try again.
  fr: La table ne répond pas. Regardez le dernier coup avant de recommencer.
moved-on:
  en: The game has just changed on another screen.
  fr: La partie vient de changer sur un autre écran.
too-large:
  en: This file is too large. The limit is {limit} MB.
  fr: Ce fichier est trop gros. La limite est de {limit} Mo.
held-back:
  en: "Your browser will say that the file cannot be downloaded securely, as it comes from the table's own computer: tap “Keep”."
  fr: "Le navigateur dira que le téléchargement n’est pas sécurisé, car il vient de l’ordinateur de la table : touchez « Conserver »."
