import { illustrateRules } from "../../components/faces/tiles.js";
import { openRoom } from "../../room/page.js";
import { ClassicTable } from "./table.js";

openRoom((seat) => new ClassicTable(seat));
illustrateRules();
