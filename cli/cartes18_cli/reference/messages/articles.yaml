label: {en: "{label}:", fr: "{label} :"}
answer: {en: "{answer} ({source})", fr: "{answer} ({source})"}
