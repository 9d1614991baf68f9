// The bottom of the page: the box, the buttons above it, and keeping both over the keyboard.

import { button, byId, fill, inputById, keepKeyboardOnTap, redraw } from "./elements.js";
import { isSaving } from "./storage.js";
import words from "./words.js";

/**
 * @typedef {import("./outbox.js").Outbox} Outbox
 * @typedef {(message: import("./outbox.js").Message) => void} Send
 */

const crampedHeight = 560;
const box = inputById("box");
let wasDictated = false;

/** @param {Send} send */
export function watchComposer(send) {
  box.addEventListener("input", (event) => {
    wasDictated = box.value !== "" && (wasDictated || looksDictated(/** @type {InputEvent} */ (event)));
  });
  box.addEventListener("paste", keepLinesApart);
  byId("say").addEventListener("submit", (event) => {
    event.preventDefault();
    const draft = takeDraft();
    if (draft) send(draft);
  });
  keepKeyboardOnTap(byId("send"));

  for (const change of ["resize", "scroll"]) window.visualViewport?.addEventListener(change, fitAboveKeyboard);
  for (const change of ["focus", "blur"]) box.addEventListener(change, fitAboveKeyboard);
}

/** Empties the box, and gives what was in it. */
export function takeDraft() {
  const draft = { text: box.value.trim(), heard: wasDictated };
  box.value = "";
  wasDictated = false;
  return draft.text ? draft : null;
}

/**
 * @param {Outbox | null} outbox
 * @param {Send} send
 */
export function showComposer(outbox, send) {
  const state = outbox?.state;
  const question = outbox?.unanswered;
  const inboxCount = question || outbox?.waiting.length ? 0 : state?.waiting ?? 0;
  box.placeholder = question ? words.answerHint : words.boxHint;

  redraw(byId("choices"), [question?.choices, inboxCount], () => {
    if (question) return answerButtons(question.choices, send);
    return inboxCount ? [button("pill", fill(words.inbox, inboxCount), () => send({ text: words.inboxPhrase }))] : [];
  });

  const examples = state?.guest
    ? [words.exampleShared, words.exampleBalance]
    : [words.exampleExpense, words.exampleSplit, words.exampleLimit];
  redraw(byId("examples"), examples, () => examples.map((phrase) => button("pill", phrase, () => suggest(phrase))));

  const notice = byId("notice");
  const text = noticeFor(outbox);
  notice.hidden = text === "";
  redraw(notice, text, () => [text]);
}

/**
 * @param {import("./server.js").Choice[]} choices
 * @param {Send} send
 */
function answerButtons(choices, send) {
  const cancel = { label: words.cancel, text: words.cancelPhrase };
  return [...choices.filter((choice) => choice.text !== cancel.text), cancel].map((choice) =>
    button(choice === cancel ? "pill" : "pill answer", choice.label, () => send({ ...choice, isChoice: true })),
  );
}

/** @param {Outbox | null} outbox */
function noticeFor(outbox) {
  if (!isSaving()) return words.notKept;
  if (!outbox?.failure) return "";
  return outbox.failure.message ? fill(words.troubled, outbox.failure.message) : words.unreachable;
}

/**
 * An example goes into the box and no further: it would be a real entry.
 * @param {string} phrase
 */
function suggest(phrase) {
  box.value = phrase;
  wasDictated = false;
  box.focus();
}

/**
 * The box holds one line, and a browser would run "bread 3" and "2 beers 9" together.
 * @param {ClipboardEvent} event
 */
function keepLinesApart(event) {
  const lines = (event.clipboardData?.getData("text") ?? "").split("\n").map((line) => line.trim()).filter(Boolean);
  if (lines.length < 2) return;
  event.preventDefault();
  box.setRangeText(lines.join("; "), box.selectionStart ?? 0, box.selectionEnd ?? 0, "end");
}

/**
 * Few browsers say so. But fingers add one word or one digit at a time, and dictation several.
 * @param {InputEvent} event
 */
function looksDictated({ inputType, data }) {
  if (inputType === "insertFromDictation") return true;
  if (inputType === "insertText") return /\S\s+\S|\d{3}/.test(data ?? "");
  return inputType === "insertCompositionText" && /\S\s+\S/.test(data ?? "");
}

/** On iOS the keyboard covers the page instead of shrinking it. */
function fitAboveKeyboard() {
  const viewport = window.visualViewport;
  if (!viewport) return;
  const books = byId("books");
  const isZoomed = viewport.scale > 1.01;
  const isCovered = !isZoomed && viewport.height < document.documentElement.clientHeight - 1;
  books.style.top = isCovered ? `${viewport.offsetTop}px` : "";
  books.style.height = isCovered ? `${viewport.height}px` : "";
  books.classList.toggle("typing", document.activeElement === box && !isZoomed && viewport.height < crampedHeight);
}
