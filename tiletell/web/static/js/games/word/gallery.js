import { openGallery } from "../../room/gallery.js";
import { WordTable } from "./table.js";

openGallery((onlooker) => new WordTable(onlooker));
