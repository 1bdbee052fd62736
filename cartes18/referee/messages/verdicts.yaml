"yes": {en: "Yes.", fr: "Oui."}
"no": {en: "No.", fr: "Non."}
asked-win: {en: Does it win?, fr: "Est-ce gagné ?"}
asked-effects: {en: What is set off?, fr: "Qu’est-ce qui se déclenche ?"}
asked-laying: {en: What would that card do?, fr: "Que ferait cette carte ?"}
asked-reach: {en: Whom does the zone reach?, fr: "Qui la zone touche-t-elle ?"}
asked-in-zone: {en: Is that player in the zone?, fr: "Ce joueur est-il dans la zone ?"}
asked-cards: {en: Which card is it?, fr: "Quelle est cette carte ?"}
asked-aim: {en: Can the effect aim there?, fr: "L’effet peut-il viser là ?"}
asked-targets: {en: Whom can the effect aim at?, fr: "Qui l’effet peut-il viser ?"}
asked-action: {en: Is that action allowed?, fr: "Cette action est-elle permise ?"}
asked-needs: {en: What would win?, fr: "Que faut-il pour gagner ?"}
asked-threats: {en: Who can win next?, fr: "Qui peut gagner au prochain tour ?"}
asked-winner: {en: Who has won?, fr: "Qui a gagné ?"}
asked-turn: {en: Whose turn is it?, fr: "À qui de jouer ?"}
asked-options: {en: What can be done now?, fr: "Que peut-on faire maintenant ?"}
asked-where: {en: Where is that card?, fr: "Où est cette carte ?"}
asked-contents: {en: What is there?, fr: "Qu’y a-t-il là ?"}
