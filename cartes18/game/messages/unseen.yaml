missed:
  en: "{name} plays before {other}, and cannot have drawn: {why}. Enter what {name} did first."
  fr: "{name} joue avant {other}, et n’a pas pu piocher : {why}. Saisissez d’abord son coup."
full-hand: {en: their hand is full, fr: sa main est pleine}
no-cards: {en: there is nothing left to draw, fr: il ne reste plus de carte}
deduced: {en: "Deduced: {clauses:,}.", fr: "Déduit : {clauses:,}."}
drew: {en: "{names} drew", fr: "{names} {names:a|ont} pioché"}
passed: {en: "{names} passed", fr: "{names} {names:a|ont} passé"}
