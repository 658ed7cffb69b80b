import { openGallery } from "../../room/gallery.js";
import { WordTable } from "./table/table.js";

openGallery((onlooker) => new WordTable(onlooker));
