// Starts the page. It knows no rule: it shows what the app renders, and sends back taps.

import { startControls } from "./controls.js";
import { startForms } from "./forms.js";
import { startKeyboard } from "./keyboard.js";
import { startPanels } from "./panels.js";
import { applyPreferences } from "./preferences.js";
import { followGame } from "./screen.js";
import { startSolo } from "./solo.js";
import { startTouch } from "./touch.js";
import { startTurnSignal } from "./turn.js";

applyPreferences();
startTouch();
startControls();
startForms();
startKeyboard();
startTurnSignal();
startSolo();
startPanels();
addEventListener("lang-preferred", followGame);
