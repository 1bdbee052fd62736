// Starts the page. It knows no rule: it shows what the app renders, and sends back taps.

import { startControls } from "./controls.js";
import { startForms } from "./forms.js";
import { startKeyboard } from "./keyboard.js";
import { showStatus } from "./notices.js";
import { startPanels } from "./panels.js";
import { soloPlace } from "./place.js";
import { applyPreferences } from "./preferences.js";
import { fetchChange, showScreen } from "./screen.js";
import { refreshSolo, startSolo } from "./solo.js";
import { startTouch } from "./touch.js";
import { watch } from "./transport.js";

function followGame() {
  watch(document.documentElement.lang, {
    changed(html, isFirst) {
      if (soloPlace() !== null) refreshSolo().catch(() => showStatus("cut-off"));
      else if (html) showScreen(html, { mayBeOlder: isFirst });
      else fetchChange();
    },
    status: showStatus,
  });
}

applyPreferences();
startTouch();
startControls();
startForms();
startKeyboard();
startSolo();
startPanels();
followGame();
addEventListener("lang-preferred", followGame);
