several-zones:
  en: "No verdict: the question names several zones. Ask about one at a time."
  fr: "Pas de verdict : la question cite plusieurs zones. Posez-la pour une seule à la fois."
