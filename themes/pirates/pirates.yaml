# An example theme: the standard cards with a title, new names and pictures.
# Un exemple de thème : les cartes standard avec un titre, de nouveaux noms et des images.
#
#     cartes18 print --deck themes/pirates/pirates.yaml

title: {fr: Pavillon noir, en: Black Flag}
back:
  picture: back.png
roles:
  collector:
    name: {fr: Capitaine, en: Captain}
    picture: captain.png
  conjurer:
    name: {fr: Perroquet, en: Parrot}
    picture: parrot.png
  thief:
    name: Pirate
    picture: pirate.png
  renovator:
    name: {fr: Canonnier, en: Gunner}
    picture: gunner.png
  snoop:
    name: {fr: Plongeur, en: Diver}
    picture: diver.png
  seer:
    name: {fr: Vigie, en: Lookout}
    picture: lookout.png
