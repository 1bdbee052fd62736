summary: {en: Make images for a print shop or Tabletop Simulator., fr: Créer des images pour un imprimeur ou Tabletop Simulator.}
help:
  en: |-
    Write the cards as PNG images.
    mpc (MakePlayingCards) and gamecrafter (The Game Crafter) get one image for each card and one for the back, with bleed. tts (Tabletop Simulator) gets a sheet, a back and a saved object.
  fr: |-
    Écrit les cartes en images PNG.
    mpc (MakePlayingCards) et gamecrafter (The Game Crafter) reçoivent une image par carte et une pour le dos, avec fond perdu. tts (Tabletop Simulator) reçoit une planche, un dos et un objet enregistré.
--output:
  en: The folder to write in. It is created if need be.
  fr: Le dossier où écrire. Il est créé au besoin.
--only:
  en: Only these cards, such as 3,7 or 1-4 or "red thief".
  fr: Seulement ces cartes, par exemple 3,7 ou 1-4 ou "voleur rouge".
--aids:
  en: Add the two faces of the player aid; for tts, once or N times.
  fr: Ajouter les deux faces de l’aide de jeu ; pour tts, une fois ou N fois.
--low-ink:
  en: Line drawings on white.
  fr: Des dessins au trait sur fond blanc.
drawing: {en: Drawing the cards, fr: Dessin des cartes}
wrote:
  en: Wrote {count} images in {folder}, of {width} × {height} pixels at {dpi} dpi.
  fr: "{count} images sont prêtes dans {folder}, de {width} × {height} pixels à {dpi} ppp."
how-mpc:
  en: At MakePlayingCards, choose poker-size cards, and give back.png as the back of them all.
  fr: Chez MakePlayingCards, choisissez des cartes au format poker, et donnez back.png comme dos commun.
how-gamecrafter:
  en: At The Game Crafter, add a poker deck, and give back.png as its back.
  fr: Chez The Game Crafter, ajoutez un jeu au format poker, et donnez back.png comme dos.
wrote-tts:
  en: Wrote the images and {saved} in {folder}. Copy {saved} to Tabletop Simulator’s Saves/Saved Objects folder, and leave the images where they are. To play online, upload them from the game’s Cloud Manager.
  fr: Les images et {saved} sont prêts dans {folder}. Copiez {saved} dans le dossier Saves/Saved Objects de Tabletop Simulator, et laissez les images où elles sont. Pour jouer en ligne, envoyez-les depuis le Cloud Manager du jeu.
strays:
  en: the folder also holds {count} older {count:card|cards}, such as {name}. Leave {count:it|them} out of your order.
  fr: le dossier contient aussi {count} {count:ancienne carte|anciennes cartes}, comme {name}. Ne {count:la|les} mettez pas dans votre commande.
missing-target:
  en: "Say what the images are for: mpc, gamecrafter or tts."
  fr: "Précisez à quoi serviront les images : mpc, gamecrafter ou tts."
missing-output:
  en: Name a folder for the images, such as -o cards.
  fr: Indiquez un dossier pour les images, par exemple -o cartes.
how-aid:
  en: The player aid is one card, with aid-turn.png on the front and aid-back.png on the back. aid-roles.png is that back again, for an order where all backs are alike.
  fr: L’aide de jeu est une seule carte, avec aid-turn.png au recto et aid-back.png au verso. aid-roles.png reprend ce verso, pour une commande où tous les dos sont pareils.
