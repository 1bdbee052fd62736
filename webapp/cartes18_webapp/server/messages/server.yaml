port-taken:
  en: Port {port} is in use or reserved. Choose another, or leave out --port.
  fr: Le port {port} est occupé ou réservé. Choisissez-en un autre, ou retirez --port.
no-such-host:
  en: "{host:quote} is not an address of this computer. Leave out --host to see those that it has."
  fr: "{host:quote} n’est pas une adresse de cet ordinateur. Retirez --host pour voir les siennes."
key-kept:
  en: The code was not changed, as the old one would work again after a restart.
  fr: Le code n’a pas été changé, car l’ancien fonctionnerait de nouveau après un redémarrage.
