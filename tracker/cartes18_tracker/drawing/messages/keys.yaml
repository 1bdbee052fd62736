key-space: {en: Space, fr: Espace}
key-enter: {en: Enter, fr: Entrée}
key-escape: {en: Esc, fr: Échap}
key-tab: {en: Tab, fr: Tab}
key-pagedown: {en: PgDn, fr: Page↓}
key-pageup: {en: PgUp, fr: Page↑}
label: {en: "{label}:", fr: "{label} :"}
key-number: {en: number Enter, fr: numéro Entrée}
