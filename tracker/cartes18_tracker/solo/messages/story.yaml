coach-thinks: {en: The coach is thinking…, fr: Le coach réfléchit…}
lesson-solved: {en: "✓ You did it!", fr: "✓ C’est réussi !"}
lesson-failed: {en: Not quite…, fr: Pas tout à fait…}
well-done: {en: "Well done!", fr: "Bravo !"}
step: {en: "{label} ({detail})", fr: "{label} ({detail})"}
