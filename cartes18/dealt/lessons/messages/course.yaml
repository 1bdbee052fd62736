couples-sides:
  en: A card has two ends. Its role says what happens, and its zone says to whom. You lay it as one or the other. A role and a zone in your district make a couple.
  fr: Une carte a deux côtés. Le rôle dit ce qui se passe, la zone dit chez qui. On la pose en rôle ou en zone. Un rôle et une zone dans votre quartier forment un couple.
couples-forward:
  en: A card's role says what happens, and its zone says to whom. Each role already in your district makes a couple with the zone of the card that you lay.
  fr: Le rôle d’une carte dit ce qui se passe, sa zone dit chez qui. Chaque rôle déjà dans votre quartier forme un couple avec la zone de la carte que vous posez.
couples-backward:
  en: A card's role says what happens, and its zone says to whom. The role of the card that you lay makes a couple with each zone already in your district.
  fr: Le rôle d’une carte dit ce qui se passe, sa zone dit chez qui. Le rôle de la carte que vous posez forme un couple avec chaque zone déjà dans votre quartier.
couples-crossed:
  en: A card's role says what happens, and its zone says to whom. With two cards in your district, the role of each makes a couple with the zone of the other.
  fr: Le rôle d’une carte dit ce qui se passe, sa zone dit chez qui. Entre deux cartes de votre quartier, le rôle de chacune forme un couple avec la zone de l’autre.
tip: {en: "{reason} So {steps}.", fr: "{reason} Alors {steps}."}
then: {en: "{first}, then {second}", fr: "{first}, puis {second}"}
