dimensions: {en: "{width:g} × {height:g} mm", fr: "{width:g} × {height:g} mm"}
a-card: {en: a card, fr: une carte}
a-folded-card: {en: a card beside its back, fr: une carte à côté de son dos}
too-small:
  en: "Nothing fits: {what} needs {needed} with its guides, and {paper} paper leaves {room} inside the margins. Choose a larger --paper or a smaller --margin."
  fr: "Rien ne tient : il faut {needed} pour {what} et ses repères, et le papier {paper} laisse {room} entre les marges. Choisissez un papier plus grand (--paper) ou des marges plus petites (--margin)."
ruler:
  en: must measure {length} cm
  fr: doit mesurer {length} cm
caption:
  en: "{game} · {sheet}/{sheets}"
  fr: "{game} · {sheet}/{sheets}"
