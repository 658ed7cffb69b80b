/** Prints a file of My words, for `keep.py`. */

import "../client/fake-page.mjs";
import { withFormat } from "../../tiletell/web/static/js/notebook/file.js";
import { fullNotebook } from "../client/notebooks.mjs";

process.stdout.write(JSON.stringify(withFormat(fullNotebook())));
