import { illustrateRules } from "../../components/classic-tiles/tiles.js";
import { openRoom } from "../../room/page.js";
import { ClassicTable } from "./table.js";

openRoom((seat) => new ClassicTable(seat));
illustrateRules();
