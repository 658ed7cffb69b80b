import { setUpPage } from "../components/controls.js";
import { illustrateRules } from "../components/faces/tiles.js";

setUpPage();
illustrateRules();
