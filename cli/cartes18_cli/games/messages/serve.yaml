summary: {en: Put the game on every phone at the table., fr: Mettre la partie sur tous les téléphones de la table.}
help:
  en: |-
    Show a QR code. Each phone that scans it, on the same Wi-Fi, shows the same table and can enter moves, ask the referee and print the cards.
    Every move is saved at once. FILE is resumed if it exists, and created if not; without it, games are kept in your data folder.
  fr: |-
    Affiche un code QR. Chaque téléphone qui le scanne, sur le même Wi-Fi, montre la même table et peut saisir les coups, consulter l’arbitre et imprimer les cartes.
    Chaque coup est enregistré aussitôt. FILE est repris s’il existe, et créé sinon ; sans lui, les parties vont dans votre dossier de données.
--players:
  en: The names, in order of play. Skips the set-up; the first one starts.
  fr: Les noms, dans l’ordre du jeu. Évite la mise en place ; le premier commence.
--deal:
  en: "Play with no printed cards: deal to --players, who each see their hand on their phone."
  fr: "Jouer sans cartes imprimées : distribuer aux joueurs de --players, qui voient chacun leur main sur leur téléphone."
--bots:
  en: "With --deal, one more seat for each level: easy, medium or strong."
  fr: "Avec --deal, une place de plus par niveau : easy (facile), medium (moyen) ou strong (fort)."
--seed:
  en: With --deal, the same number deals the same cards.
  fr: Avec --deal, le même nombre distribue les mêmes cartes.
needs-deal:
  en: "{option} is for a dealt game. Add --deal."
  fr: "{option} ne sert qu’à une partie distribuée. Ajoutez --deal."
--host:
  en: Listen on this address alone, and put it in the code. By default, the home network's goes in the code.
  fr: N’écouter que sur cette adresse, et la mettre dans le code. Par défaut, le code donne celle du réseau de la maison.
--port:
  en: The port. By default the last one used, or another if it is taken.
  fr: Le port. Par défaut le dernier utilisé, ou un autre s’il est pris.
--new-key:
  en: Change the key in the address. Every phone must scan the code again.
  fr: Changer la clé de l’adresse. Chaque téléphone devra scanner à nouveau le code.
--no-browser: {en: Do not open the page on this computer., fr: Ne pas ouvrir la page sur cet ordinateur.}
--json: {en: Write the address as one line of JSON., fr: Écrire l’adresse sur une ligne de JSON.}
scan:
  en: Scan this code with each phone. They must be on the same Wi-Fi as this computer.
  fr: Scannez ce code avec chaque téléphone. Ils doivent être sur le même Wi-Fi que cet ordinateur.
this-computer:
  en: Only this computer can open this address. For phones, join a Wi-Fi network and leave out --host.
  fr: Seul cet ordinateur peut ouvrir cette adresse. Pour les téléphones, rejoignez un réseau Wi-Fi et retirez --host.
others:
  en: "If a phone finds nothing, try this computer's other addresses:"
  fr: "Si un téléphone ne trouve rien, essayez les autres adresses de cet ordinateur :"
keep-open:
  en: Leave this window open while you play. Ctrl+C stops.
  fr: Laissez cette fenêtre ouverte pendant la partie. Ctrl+C arrête.
not-dealt:
  en: nothing was dealt, as a game with printed cards goes on here. Give a new file, or deal from the page.
  fr: rien n’a été distribué, car une partie avec des cartes imprimées reprend ici. Donnez un nouveau fichier, ou distribuez depuis la page.
not-remembered:
  en: the key could not be saved. After a restart, the phones must scan the code again.
  fr: la clé n’a pas pu être enregistrée. Après un redémarrage, les téléphones devront scanner à nouveau le code.
port-changed:
  en: this table's port, {former}, is in use by something else. It now has {port}, so the phones must scan the code again.
  fr: le port de cette table, {former}, est pris par un autre programme. Elle a maintenant le {port} ; les téléphones doivent donc scanner à nouveau le code.
