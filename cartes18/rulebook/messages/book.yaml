zone-title: {en: "{name} zone", fr: "Zone {name}"}
zone-example:
  en: "{players} play in that order. For {you}, the zone is {reached}."
  fr: "{players} jouent dans cet ordre. Pour {you}, la zone désigne {reached}."
