turn: {en: "Your turn: one action", fr: "À votre tour : une action"}
short-draw: {en: "Up to {hand} cards in hand.", fr: "{hand} cartes en main au plus."}
short-play: {en: "Up to {district} in your district.", fr: "{district} dans votre quartier au plus."}
short-discard: {en: From your district., fr: Depuis votre quartier.}
couple-sides:
  en: Lay a card as a role or as a zone. With one of the other kind in your district, it makes a couple, and the role acts on the zone.
  fr: Posez en rôle ou en zone. Avec une carte de l’autre sorte dans votre quartier, c’est un couple, et le rôle agit sur la zone.
too-long:
  en: the names and texts of the roles or the zones do not fit together on the player aid or the leaflet. Shorten them, or leave out --aids.
  fr: les noms et les textes des rôles ou des zones ne tiennent pas ensemble sur l’aide de jeu ou le dépliant. Raccourcissez-les, ou retirez --aids.
