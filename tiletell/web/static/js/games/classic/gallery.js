import { openGallery } from "../../room/gallery.js";
import { ClassicTable } from "./table.js";

openGallery((onlooker) => new ClassicTable(onlooker));
