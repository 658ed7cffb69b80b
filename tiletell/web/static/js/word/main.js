import { openRoom } from "../room/page.js";
import { WordTable } from "./table.js";

openRoom((seat) => new WordTable(seat));
