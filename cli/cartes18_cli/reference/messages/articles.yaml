label: {en: "{label}:", fr: "{label} :"}
