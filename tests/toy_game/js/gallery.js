import { openGallery } from "../../room/gallery.js";
import { highTable } from "./table.js";

openGallery(highTable);
