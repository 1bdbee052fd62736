title: {en: Tuck box, fr: Étui}
this-box: {en: this box, fr: cet étui}
glue: {en: glue here, fr: colle}
players: {en: "{low} to {high} players", fr: "{low} à {high} joueurs"}
blurb:
  en: Gather three cards of one colour in your district. But pair a role with a zone, and the whole town is turned upside down!
  fr: Réunissez trois cartes d’une même couleur dans votre quartier. Mais qu’un rôle rencontre une zone, et voilà toute la ville sens dessus dessous !
steps:
  en: Score the dashed lines, then cut along the solid one. Fold with the picture outside, and glue the white tab inside the far side. Fold in the small flaps, then tuck in both lids.
  fr: Marquez les pointillés, puis découpez le trait plein. Pliez, dessin à l’extérieur, et collez la languette blanche sous le côté opposé. Rabattez les petites pattes, puis les deux couvercles.
