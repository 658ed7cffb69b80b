import { openRoom } from "../../room/page.js";
import { setUpLedger } from "./ledger.js";
import { PartyLobby } from "./party/lobby.js";
import { WordTable } from "./table.js";

openRoom((seat) => {
  setUpLedger(seat);
  return Object.assign(new WordTable(seat), { lobby: new PartyLobby(seat) });
});
