import { illustrateRules } from "../components/classic-tiles/tiles.js";
import { setUpPage } from "../components/controls.js";

setUpPage();
illustrateRules();
