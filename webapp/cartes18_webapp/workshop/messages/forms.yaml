new-role: {en: New role, fr: Nouveau rôle}
new-zone: {en: New zone, fr: Nouvelle zone}
no-name: {en: A name is missing. Type one., fr: Il manque un nom. Tapez-en un.}
no-text:
  en: The players will have only the card's text to go by. Write it.
  fr: Les joueurs n’auront que le texte de la carte pour l’appliquer. Écrivez-le.
no-age:
  en: "{text:quote} is not an age. Write it in digits."
  fr: "{text:quote} n’est pas un âge. Écrivez-le en chiffres."
