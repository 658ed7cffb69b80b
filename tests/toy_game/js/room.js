import { openRoom } from "../../room/page.js";
import { highTable } from "./table.js";

openRoom(highTable);
