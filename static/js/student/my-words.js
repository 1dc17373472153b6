// My words. The child stays present in the class meanwhile, and is taken back when there is a game to play.

import { Connection } from "../connection.js";
import { draw, find } from "../dom.js";
import { onSpeech, readAloudButton } from "../play/speech.js";

const MAY_STAY = ["lobby", "seated", "sat_out", "kept", "ended"];

const { socket, play = "", secondsOpen } = find(".my-words")?.dataset ?? {};
const backToTheGame = () => location.replace(play);
let signingOut = 0;

/** The next child at this computer must not find the page still open. */
function signOutSoon() {
  signingOut ||= setTimeout(() => document.forms.namedItem("leave")?.submit(), Number(secondsOpen) * 1000);
}

/** @param {string} path */
function followTheClass(path) {
  let standing = "";
  let isPlaying = false;
  new Connection(path, {
    frame(frame) {
      if (frame.type === "room") standing = frame.standing;
      else isPlaying = frame.table.phase !== "over";
      if (standing === "ended" || standing === "kept") signOutSoon();
      if (standing && (!MAY_STAY.includes(standing) || (standing === "seated" && isPlaying))) backToTheGame();
    },
    state: (state) => void (state === "not_allowed" && backToTheGame()),
  });
}

function offerToRead() {
  for (const place of document.querySelectorAll(".listen")) {
    draw(place, readAloudButton(place.previousElementSibling?.textContent?.trim() ?? ""));
  }
}

if (socket) followTheClass(socket);
else signOutSoon();
onSpeech(offerToRead);
offerToRead();
if (find("word-drill")) import("./drill.js");
