end-role: {en: role, fr: rôle}
end-zone: {en: zone, fr: zone}
hand: {en: "hand {size}", fr: "main {size}"}
to-play: {en: ▶ to play, fr: ▶ à jouer}
winner: {en: wins!, fr: gagne !}
target: {en: target, fr: cible}
in-zone: {en: in zone, fr: en zone}
takeable: {en: ▶ target ◀, fr: ▶ cible ◀}
reach: {en: "{names:,}", fr: "{names:,}"}
reaches-nobody: {en: nobody, fr: personne}
pile: {en: "draw pile {count}", fr: "pioche {count}"}
discard: {en: "discard pile {count}", fr: "défausse {count}"}
score: {en: "wins: {wins:,}", fr: "victoires : {wins:,}"}
