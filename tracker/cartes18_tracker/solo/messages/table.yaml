label-hint: {en: coach's hint, fr: conseil}
label-restart: {en: start again, fr: recommencer}
label-review: {en: review, fr: analyse}
label-pace: {en: pace, fr: rythme}
label-log: {en: history, fr: historique}
label-rules: {en: rules, fr: règles}
label-menu: {en: menu, fr: menu}
label-quit: {en: quit, fr: quitter}

lesson: {en: "lesson {number}/{count}", fr: "leçon {number}/{count}"}
move: {en: "move {number}", fr: "coup {number}"}
dealt: {en: new game, fr: nouvelle partie}
levels-and-pace:
  en: "bots: {levels:,} · pace: {pace}"
  fr: "robots : {levels:,} · rythme : {pace}"
pace: {en: "pace: {pace}", fr: "rythme : {pace}"}
