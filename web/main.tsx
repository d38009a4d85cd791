import { render } from "preact";
import { listenToPage } from "./input/page.js";
import { followAddress } from "./state/address.js";
import { keepAnswering } from "./state/answer.js";
import { keepPainting } from "./state/frames.js";
import { keepPlaying } from "./state/lesson.js";
import { followRecipe } from "./state/making.js";
import { followTheme } from "./state/theme.js";
import { Page } from "./view/page.js";

followTheme();
followRecipe();
keepAnswering();
keepPlaying();
keepPainting();
listenToPage();
render(<Page />, document.getElementById("page") as HTMLElement);
void followAddress();
