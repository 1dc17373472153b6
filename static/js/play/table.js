// The frame around every game: who is here, the stage, the dock, and the curtain that falls for a pause.

/** @import { Player } from "./player.js" */
/** @import { GameText, RoomFrame, Screen } from "./types.js" */
import { h } from "../dom.js";
import { finaleView } from "./finale.js";
import { curtain, toolsView } from "./notices.js";
import { timeWarning } from "./parts.js";
import { practiceText } from "./practice/practice.js";
import { seatsView } from "./seats.js";
import { text } from "./sentences.js";

/**
 * @param {Player<any, any>} player @param {Screen} screen @param {GameText} game @param {RoomFrame} room
 * @param {import("../dom.js").Child} guide in practice
 */
export function tableView(player, screen, game, room, guide) {
  const { phase, step, deal, frozen, finale } = player.table;
  const where = [guide ? practiceText.title : text.table(room.place?.number ?? 0), deal > 0 && game.deal(deal)];
  const halt = !finale && frozen && (room.outage ? "outage" : frozen);
  const begun = !finale && phase !== "waiting";
  return h(
    "div.table",
    { "data-phase": phase, "data-step": step },
    h(
      "header",
      {},
      seatsView(player, screen, game),
      h(
        "h1.where",
        {},
        where.map((line) => line && h("span", {}, line, " ")),
      ),
      toolsView(room.name),
    ),
    guide,
    h(
      "main.play",
      {},
      h(
        "div.stage",
        { inert: Boolean(halt) },
        finale ? finaleView(player, finale, game, room) : begun && screen.stage(),
        player.tip && h("p.tip", { key: player.tip, "data-say": "" }, player.tip),
      ),
      begun && h("div.dock", { inert: Boolean(halt) }, screen.dock()),
      halt ? curtain(halt) : timeWarning(player),
    ),
  );
}
