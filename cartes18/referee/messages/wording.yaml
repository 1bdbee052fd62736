label-you: {en: You, fr: Vous}
label-opposite: {en: Opposite you, fr: En face}
label-left-1: {en: On your left, fr: À votre gauche}
label-left-2: {en: Second on your left, fr: Deuxième à gauche}
label-right-1: {en: On your right, fr: À votre droite}
label-right-2: {en: Second on your right, fr: Deuxième à droite}
