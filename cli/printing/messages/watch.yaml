watching:
  en: Waiting for {file} to be saved again. Ctrl+C stops.
  fr: En attente du prochain enregistrement de {file}. Ctrl+C pour arrêter.
