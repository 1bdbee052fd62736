title: {en: Tuck box, fr: Étui}
this-box: {en: this box, fr: cet étui}
glue: {en: glue here, fr: colle}
blurb:
  en: Lay {count} cards of one colour in your district. But when a role meets a zone, the whole town is turned upside down!
  fr: Posez {count} cartes de la même couleur dans votre quartier. Mais quand un rôle rencontre une zone, toute la ville est sens dessus dessous !
steps:
  en: Score the dashed lines, then cut along the solid one. Fold with the picture outside, and glue the tab inside the far side. Fold in the small flaps, then tuck in both lids.
  fr: Marquez les pointillés, puis découpez le trait plein. Pliez, dessin à l’extérieur, et collez la languette sous le côté opposé. Rabattez les petites pattes, puis les deux couvercles.
