house-rule: {en: house rule, fr: règle maison}
bad-setting:
  en: "{word:quote} is not a setting of {rule}; write {choices:or}."
  fr: "{word:quote} n’est pas un réglage de {rule} ; écrivez {choices:or}."
no-equals:
  en: "{text:quote} needs a rule and its setting, such as couples=forward."
  fr: "{text:quote} doit donner une règle et son réglage, par exemple couples=forward."
set-twice:
  en: the house rule {rule} is given two settings. Keep only one.
  fr: la règle maison {rule} reçoit deux réglages. N’en gardez qu’un.
rule-couples: {en: Couples, fr: Couples}
rule-effects: {en: Effects, fr: Effets}
rule-win: {en: Win, fr: Victoire}
rule-hand: {en: Hand limit, fr: Main maximale}
rule-deal: {en: Starting hand, fr: Main de départ}
cards: {en: "{count} {count:card|cards}", fr: "{count} {count:carte|cartes}"}
setting-sides: {en: each card is laid as a role or as a zone, fr: chaque carte se pose en rôle ou en zone}
setting-forward: {en: earlier roles act on the new zone, fr: les rôles déjà posés visent la nouvelle zone}
setting-backward: {en: the new role acts on earlier zones, fr: le nouveau rôle vise les zones déjà posées}
setting-crossed: {en: roles and zones pair both ways, fr: rôles et zones s’unissent dans les deux sens}
setting-mandatory: {en: mandatory, fr: obligatoires}
setting-optional: {en: optional, fr: facultatifs}
setting-at_once: {en: at once, fr: immédiate}
setting-after_effects: {en: after the effects, fr: après les effets}
