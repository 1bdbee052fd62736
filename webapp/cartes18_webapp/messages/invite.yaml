title: {en: Invite a phone, fr: Inviter un téléphone}
code: {en: QR code of the table's address, fr: Code QR de l’adresse de la table}
scan:
  en: Scan this with a phone that is on the same Wi-Fi.
  fr: Scannez ce code avec un téléphone connecté au même Wi-Fi.
trouble: {en: "The phone finds nothing?", fr: "Le téléphone ne trouve rien ?"}
trouble-detail:
  en: Let Python through the computer's firewall, and avoid a guest network. Sharing a phone's connection with the computer works too.
  fr: Autorisez Python dans le pare-feu de l’ordinateur, et évitez un réseau « invités ». Le partage de connexion d’un téléphone fonctionne aussi.
other: {en: Try this other address, fr: Essayer cette autre adresse}
renew: {en: Change the code, fr: Changer le code}
renew-now: {en: Make a new code, fr: Créer un nouveau code}
renew-detail:
  en: Every other phone is shut out until it scans the new one
  fr: Les autres téléphones sont exclus tant qu’ils ne l’ont pas scanné
