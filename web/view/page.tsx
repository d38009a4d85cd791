import type { JSX } from "preact";
import { isDropping } from "../input/window-events.js";
import { openFile } from "../state/open-file.js";
import { isDark, switchTheme } from "../state/theme.js";
import { FileButton, IconButton } from "./buttons.js";
import { Messages } from "./notice-cards.js";
import { Panel } from "./panel.js";
import { ReadingsDialog } from "./questions.js";
import { Stage } from "./stage.js";

/** The whole screen. */
export function Page(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <img src="./icon.svg" alt="" width="30" height="30" />
        <h1>Clew</h1>
        <FileButton label="Open a maze" icon="open" onFile={openFile} />
        <IconButton
          icon="theme"
          label={isDark.value ? "Use light colours" : "Use dark colours"}
          onPress={switchTheme}
        />
      </header>
      <Stage />
      <Panel />
      <Messages />
      <ReadingsDialog />
      {isDropping.value && <div class="drop">Drop a maze file or a picture</div>}
    </>
  );
}
