import { openGallery } from "../../room/gallery.js";
import { ClassicTable } from "./table/table.js";

openGallery((onlooker) => new ClassicTable(onlooker));
