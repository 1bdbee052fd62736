goal: {en: The goal, fr: Le but du jeu}
to-win:
  en: To win, lay {count} cards of the same colour on the table in front of you.
  fr: Pour gagner, posez devant vous {count} cartes de la même couleur.
district:
  en: The cards in front of you are your district.
  fr: Les cartes posées devant vous, c’est votre quartier.
wild:
  en: A {name:lower} card counts as any colour.
  fr: Une carte {name:lower} remplace n’importe quelle couleur.

set-up: {en: Setting up, fr: Pour commencer}
deal:
  en: Shuffle and give everyone {count} {count:card|cards}, to keep secret. The rest is the draw pile.
  fr: Mélangez et donnez {count} {count:carte|cartes} à chacun, à garder {count:cachée|cachées}. Le reste fait la pioche.
first-player:
  en: Choose who starts. Next time, the winner does.
  fr: Choisissez qui commence. Aux parties suivantes, c’est le gagnant.

turn: {en: On your turn, fr: À votre tour}
one-action:
  en: Do just one thing. Then the player on your left goes.
  fr: Faites une seule chose. Puis c’est à votre voisin de gauche.
action-draw: {en: Draw, fr: Piocher}
action-play: {en: Play, fr: Poser}
action-discard: {en: Discard, fr: Défausser}
what-draw:
  en: a card. No draw pile? Shuffle the discards.
  fr: "une carte. Pioche vide ? Mélangez la défausse."
what-play:
  en: "a card: lay it from your hand in your district."
  fr: une carte de votre main dans votre quartier.
what-discard:
  en: a card from your district, never from your hand.
  fr: une carte du quartier, jamais de la main.
label-pile: {en: draw pile, fr: la pioche}
label-discard-pile: {en: discard pile, fr: la défausse}
label-your-district: {en: your district, fr: votre quartier}
label-your-hand: {en: your hand, fr: votre main}
label-you: {en: you, fr: vous}

couple: {en: A role + a zone = a couple, fr: Un rôle + une zone = un couple}
two-ends:
  en: Each card has a role end and a zone end. As you lay it, point the end you choose at the middle of the table. Only that end acts, and it stays that way.
  fr: Chaque carte a un côté rôle et un côté zone. En la posant, tournez celui que vous choisissez vers le centre de la table. Seul ce côté agit, et il ne change plus.
either-end:
  en: Its colour counts either way up.
  fr: Sa couleur compte dans les deux sens.
no-ends:
  en: Each card shows a role and a zone, and is always laid upright.
  fr: Chaque carte montre un rôle et une zone, et se pose toujours à l’endroit.
couple-sides:
  en: A role and a zone in your district make a couple.
  fr: Un rôle et une zone dans votre quartier, ça fait un couple.
couples-forward:
  en: The roles already in your district act on the new card’s zone.
  fr: Les rôles déjà dans votre quartier agissent sur la zone de la nouvelle carte.
couples-backward:
  en: The new card’s role acts on the zones already in your district.
  fr: Le rôle de la nouvelle carte agit sur les zones déjà dans votre quartier.
couples-crossed:
  en: The roles already in your district act on the new card’s zone, and its role acts on their zones.
  fr: Les rôles déjà dans votre quartier agissent sur la zone de la nouvelle carte, et son rôle sur leurs zones.
our-ends:
  en: The two ends are our reading of the rules.
  fr: Ces deux côtés sont notre lecture de la règle.
our-couples:
  en: This is only one reading of the rules.
  fr: Ce n’est qu’une lecture possible de la règle.

effects: {en: The effects, fr: Les effets}
read-the-zone:
  en: "On the zone, find your number of players: the dark seats are the targets."
  fr: "Sur la zone, cherchez votre nombre de joueurs : les ronds foncés sont les joueurs visés."
zoneless-ends:
  en: "{roles:The role|The roles} {roles} {roles:needs|need} no zone: {roles:it acts|they act} as soon as you lay {roles:it|them} role up."
  fr: "{roles:Le rôle|Les rôles} {roles} {roles:n’a|n’ont} pas besoin de zone : {roles:il agit|ils agissent} dès qu’on {roles:le|les} pose côté rôle."
zoneless:
  en: "{roles:The role|The roles} {roles} {roles:needs|need} no zone: {roles:it acts|they act} as soon as you lay {roles:it|them}."
  fr: "{roles:Le rôle|Les rôles} {roles} {roles:n’a|n’ont} pas besoin de zone : {roles:il agit|ils agissent} dès qu’on {roles:le|les} pose."

roles: {en: The roles, fr: Les rôles}
zones: {en: The zones, fr: Les zones}
