copied:
  en: The game goes on in {copy}.
  fr: La partie continue dans {copy}.
edited-meanwhile:
  en: "{file} was changed by another program, and is left as it is. The game goes on in {copy}."
  fr: "{file} a été modifié par un autre programme, et reste tel quel. La partie continue dans {copy}."
damaged-game:
  en: The record of game {number}, {file}, is damaged. The score keeps what was known of it.
  fr: Le fichier de la partie {number}, {file}, est abîmé. Le score garde ce qu’on en savait.
saved-in:
  en: The game is saved in {file}
  fr: La partie est enregistrée dans {file}
no-such-game:
  en: This saved game is no longer there.
  fr: Cette partie enregistrée n’est plus là.
no-game-in-it:
  en: this record is empty or gone. Put back a copy of it, or delete it from the saved games.
  fr: ce fichier est vide ou a disparu. Remettez-en une copie, ou supprimez-le des parties enregistrées.
followed:
  en: Another screen has moved the table to game {number}.
  fr: Un autre écran a fait passer la table à la partie {number}.
