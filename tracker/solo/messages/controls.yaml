hurry: {en: do not wait, fr: ne pas attendre}
apply: {en: apply the effect, fr: appliquer l’effet}
see-hand: {en: see your cards, fr: voir vos cartes}
follow: {en: do that, fr: suivre ce conseil}
