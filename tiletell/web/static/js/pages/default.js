import { setUpPage } from "../components/controls.js";

setUpPage();
