import { signal } from "@preact/signals";
import { openLink } from "../state/address.js";
import { open, openFile } from "../state/open-file.js";
import { openOutput, replaceOutput, stepOutput } from "../state/program-output.js";
import { takeStep } from "../state/undo.js";
import { openTab } from "../state/view-options.js";

/** Whether something is being dragged over the page. */
export const isDropping = signal(false);

/** Listens for what may happen anywhere on the page: a drop, a paste, and the keys for undo and redo. */
export function listenToWindow(): void {
  addEventListener("dragover", (event) => {
    event.preventDefault();
    isDropping.value = true;
  });
  addEventListener("dragleave", ({ relatedTarget }) => {
    isDropping.value = relatedTarget !== null;
  });
  addEventListener("drop", (event) => {
    event.preventDefault();
    isDropping.value = false;
    const isOnBox = event.target instanceof Element && event.target.closest(".output-box");
    (isOnBox ? receiveOutput : receive)(event.dataTransfer);
  });
  addEventListener("paste", paste);
  addEventListener("keydown", undoOrRedo);
}

function paste(event: ClipboardEvent): void {
  if (!isTyping(event)) (openTab.value === "check" ? receiveOutput : receive)(event.clipboardData);
}

function receiveOutput(data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  if (file) void openOutput(file);
  else if (text) replaceOutput(text);
}

function receive(data: DataTransfer | null): void {
  const [file, text] = [data?.files[0], data?.getData("text/plain")];
  const link = text?.match(/^\s*https?:\S*?(#v=\S+)\s*$/)?.[1];
  if (file) void openFile(file);
  else if (link) void openLink(link);
  else if (text) void open({ file: new File([text], "pasted text") });
}

/** A short field has the browser's own undo. The box of output has the page's, which knows of pastes outside it too. */
function undoOrRedo(event: KeyboardEvent): void {
  const key = event.key?.toLowerCase();
  const isInOutput = event.target instanceof HTMLTextAreaElement;
  if (!(event.ctrlKey || event.metaKey) || (key !== "z" && key !== "y") || (isTyping(event) && !isInOutput)) return;
  event.preventDefault();
  (isInOutput ? stepOutput : takeStep)(key === "y" || event.shiftKey ? "redo" : "undo");
}

function isTyping({ target }: Event): boolean {
  if (target instanceof HTMLTextAreaElement) return !target.readOnly;
  return target instanceof HTMLInputElement && target.type === "text";
}
