import { openRoom } from "../../room/page.js";
import { setUpLedger } from "./ledger.js";
import { WordTable } from "./table.js";

openRoom((seat) => {
  setUpLedger(seat);
  return new WordTable(seat);
});
