goal: {en: The goal, fr: Le but du jeu}
district:
  en: Your district is the cards that you have laid face up in front of you.
  fr: Votre quartier, ce sont les cartes posées devant vous, face visible.
set-up: {en: Setting up, fr: La mise en place}
shuffle: {en: Sit in a circle and shuffle., fr: Asseyez-vous en cercle et mélangez.}
secret: {en: Keep them hidden., fr: Gardez-les pour vous.}
discards: {en: "Discards will go beside it, face up.", fr: "La défausse ira à côté, face visible."}
turn: {en: On your turn, fr: À votre tour}
one-action:
  en: Do one thing. Then the player on your left goes.
  fr: Faites une seule action, puis c’est au joueur à votre gauche.
action-draw: {en: Draw, fr: Piocher}
action-play: {en: Play, fr: Poser}
action-discard: {en: Discard, fr: Défausser}
limits:
  en: Never more than {hand} cards in your hand, or {district} in your district.
  fr: Jamais plus de {hand} cartes en main, ni plus de {district} dans votre quartier.
couple: {en: A role + a zone = an effect, fr: Un rôle + une zone = un effet}
two-ends:
  en: Each card has a role end and a zone end. Lay it with the end that you choose towards the middle of the table. Only that end acts, and the card stays that way.
  fr: Chaque carte a un côté rôle et un côté zone. Posez-la avec le côté de votre choix vers le centre de la table. Seul ce côté agit, et la carte reste ainsi.
either-end:
  en: Role or zone, its colour counts whichever end you lay.
  fr: Rôle ou zone, sa couleur compte quel que soit le côté posé.
any-colours:
  en: Cards make a couple whatever their colours.
  fr: Un couple se forme quelles que soient les couleurs.
middle: {en: middle of the table, fr: centre de la table}
role: {en: role, fr: rôle}
zone: {en: zone, fr: zone}
zoneless-ends:
  en: "{roles} {roles:needs|need} no zone, and {roles:acts|act} as soon as laid as a role."
  fr: "{roles} {roles:se passe|se passent} de zone et {roles:agit|agissent} dès la pose en rôle."
zoneless:
  en: "{roles} {roles:needs|need} no zone, and {roles:acts|act} as soon as laid."
  fr: "{roles} {roles:se passe|se passent} de zone et {roles:agit|agissent} dès la pose."
effects: {en: The effects, fr: Les effets}
you-choose: {en: You choose whom., fr: Le choix vous revient.}
roles: {en: The roles, fr: Les rôles}
zones: {en: The zones, fr: Les zones}
diagrams:
  en: On a card, find the table for your number of players. You are the pawn, and the zone is the dark seats.
  fr: Sur la carte, cherchez la table à votre nombre de joueurs. Vous êtes le pion ; la zone, ce sont les places foncées.
fine-points: {en: Good to know, fr: Bon à savoir}
