concerns: {en: What to watch, fr: À surveiller}
side-concerns: {en: "What to watch in {side}", fr: "À surveiller dans {side}"}
title: {en: Conclusion, fr: Conclusion}
nothing:
  en: Nothing differs between A and B by more than luck. A small difference may take more than {games:,} {games:game|games} to show (--games).
  fr: Rien ne distingue A de B au-delà du hasard. Un petit écart peut demander plus de {games:,} {games:partie|parties} pour apparaître (--games).
differs:
  en: "With {players} players, B differs from A by more than luck:"
  fr: "À {players} joueurs, B diffère de A au-delà du hasard :"
same:
  en: With {players} players, nothing differs by more than luck.
  fr: À {players} joueurs, rien ne diffère au-delà du hasard.

more: {en: more, fr: plus}
less: {en: less, fr: moins}
shares:
  en: "{second:.1f}%, against {first:.1f}% in A"
  fr: "{second:.1f} %, contre {first:.1f} % avec A"
rates:
  en: "{second:.2f} a game, against {first:.2f} in A"
  fr: "{second:.2f} par partie, contre {first:.2f} avec A"
mean-turns:
  en: "{second:.1f} turns, against {first:.1f} in A"
  fr: "{second:.1f} tours, contre {first:.1f} avec A"
turns:
  en: "{second} turns, against {first} in A"
  fr: "{second} tours, contre {first} avec A"

measure-median_turns:
  en: "A typical game takes {way} time: {values}."
  fr: "Une partie ordinaire dure {way} longtemps : {values}."
measure-mean_turns:
  en: "Games take {way} time on average: {values}."
  fr: "Les parties durent {way} longtemps en moyenne : {values}."
measure-unfinished:
  en: "Games go without a winner {way} often: {values}."
  fr: "Les parties restent {way} souvent sans gagnant : {values}."
measure-games_with_empty_piles:
  en: "Both piles run dry {way} often: {values}."
  fr: "Pioche et défausse se vident {way} souvent : {values}."
measure-games_with_a_pass:
  en: "Someone must pass {way} often: {values}."
  fr: "Quelqu’un doit passer {way} souvent : {values}."
measure-reshuffles:
  en: "The discard pile is reshuffled {way} often: {values}."
  fr: "La pioche est refaite {way} souvent : {values}."
measure-wins_by_seat:
  en: "Player {subject} wins {way} often: {values}."
  fr: "Le joueur {subject} gagne {way} souvent : {values}."
measure-wins_by_colour:
  en: "{subject} wins {way} often: {values}."
  fr: "Le {subject:lower} gagne {way} souvent : {values}."
measure-wins_by_bot:
  en: "The {subject} bot wins {way} often: {values}."
  fr: "Le robot {subject} gagne {way} souvent : {values}."
measure-effects_applied:
  en: "The {subject} takes effect {way} often: {values}."
  fr: "L’effet {subject} s’applique {way} souvent : {values}."
measure-effects_unused:
  en: "The {subject} goes unused {way} often: {values}."
  fr: "L’effet {subject} est {way} souvent perdu : {values}."

cards: {en: The cards, fr: Les cartes}
side-cards: {en: "The cards of {side}", fr: "Les cartes de {side}"}
cards-legend:
  en: "In 100 games, all tables together: how often each card is laid, sets off an effect as it is laid, and is part of the win."
  fr: "Sur 100 parties, toutes tables réunies : combien de fois chaque carte est posée, déclenche un effet à sa pose, et fait partie du quartier gagnant."
column-as_role: {en: As role, fr: En rôle}
column-as_zone: {en: As zone, fr: En zone}
column-laid: {en: Laid, fr: Posée}
column-set_off: {en: Effect, fr: Effet}
column-wins: {en: Wins, fr: Gagne}
