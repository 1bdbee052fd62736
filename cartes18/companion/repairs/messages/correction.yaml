not-a-position: {en: This line does not describe a table., fr: Cette ligne ne décrit pas une table.}
drops-effects:
  en: The waiting effects will be dropped.
  fr: Les effets en attente seront abandonnés.
