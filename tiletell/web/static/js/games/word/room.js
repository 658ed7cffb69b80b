import { openRoom } from "../../room/page.js";
import { setUpLedger } from "./ledger.js";
import { PartyLobby } from "./party/lobby.js";
import { WordTable } from "./table.js";

/** @import { View } from "api-types" */

openRoom((seat) => {
  setUpLedger(seat);
  const lobby = new PartyLobby(seat);
  return Object.assign(new WordTable(seat), {
    drawLobby: (/** @type {View} */ view) => lobby.draw(view),
    settingNames: (/** @type {View} */ view) => lobby.settingNames(view),
  });
});
