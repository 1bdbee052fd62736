# The words of a move, besides the English ids. Case and accents do not matter.
verbs:
  draw: [draws, pioche, piocher]
  pass: [passes, passe, passer]
  discard: [discards, défausse, défausser]
  play: [plays, lay, lays, pose, poser, joue, jouer]
  skip: [skips, renonce, renoncer, ignore, ignorer, saute, sauter]
sides: {role: [rôle], zone: []}

# Small words that change nothing, without their accents.
articles: [a, au, card, carte, la, le, the, une]
before-side: [as, comme, cote, en]
before-zone: [a, dans, en, in, la, les, on, sur, the, vers, zone]
