import { openRoom } from "../../room/page.js";
import { setUpLedger } from "./table/ledger.js";
import { WordTable } from "./table/table.js";

openRoom((seat) => {
  setUpLedger(seat);
  return new WordTable(seat);
});
