// Settings and read-aloud, on the student pages that the server draws.

import { draw } from "../dom.js";
import { onSpeech } from "../play/speech.js";
import { listenButton, settingsButton, wordsOf } from "../play/tools.js";

// A voice never says the picture secret, which the next child would hear.
const INSTRUCTIONS = "main > h1:not(.fan), main > p, .code-form :is(label, p)";
const instructions = () => wordsOf(INSTRUCTIONS);

const corner = document.createElement("aside");
corner.className = "tools corner";
document.body.append(corner);

const show = () => draw(corner, [listenButton(instructions), settingsButton()]);
onSpeech(show);
show();
