dealt: {en: The cards are dealt., fr: Les cartes sont distribuées.}
offer-draw: {en: draw, fr: piocher}
offer-pass: {en: pass, fr: passer}
offer-discard: {en: discard, fr: défausser}
offer-role: {en: play as a role, fr: poser en rôle}
offer-zone: {en: play as a zone, fr: poser en zone}
offer-play: {en: play, fr: poser}
offer-apply: {en: done, fr: c’est fait}
offer-skip: {en: skip, fr: renoncer}
near-win:
  en: "one card from winning: {colours:or}"
  fr: "à une carte de gagner : {colours:or}"
