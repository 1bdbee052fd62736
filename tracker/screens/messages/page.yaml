more-room: {en: Please enlarge the window., fr: Agrandissez la fenêtre.}
least-size: {en: "({width} × {height} or more)", fr: "({width} × {height} au moins)"}
type-move: {en: type, fr: écrire}
confirm: {en: confirm, fr: valider}
cancel: {en: cancel, fr: annuler}
example: {en: "for example: {move}", fr: "par exemple : {move}"}
number-and-enter: {en: number Enter, fr: numéro Entrée}
choose: {en: choose, fr: choisir}
as-role: {en: play as a role, fr: poser en rôle}
as-zone: {en: as a zone, fr: en zone}
play-card: {en: play, fr: poser}
discard-card: {en: discard, fr: défausser}
