key-space: {en: Space, fr: Espace}
key-enter: {en: Enter, fr: Entrée}
key-escape: {en: Esc, fr: Échap}
key-tab: {en: Tab, fr: Tab}
key-home: {en: Home, fr: Début}
key-end: {en: End, fr: Fin}
key-pagedown: {en: PgDn, fr: Page↓}
key-pageup: {en: PgUp, fr: Page↑}
label: {en: "{label}:", fr: "{label} :"}
