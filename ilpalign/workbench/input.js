// Clicks and keys. Each is passed on as a command, with the number of the frame that was in sight (see freshness.py).
const KEYS = {
  ArrowLeft: "move -1", ArrowRight: "move 1", ArrowUp: "row 0", ArrowDown: "row 1", Escape: "clear",
  " ": "toggle", p: "toggle possible", Delete: "unlink", Backspace: "unlink", Enter: "confirm", j: "step 1", k: "step -1",
  f: "fit", "+": "zoom 1", "=": "zoom 1", "-": "zoom -1",
  "mod z": "undo", "mod Z": "undo forward", "mod y": "undo forward", "mod s": "save",
};
const IN_BROWSER = { fit: toggleFit, zoom: zoomBy }; // these change only this tab's view
const REPEATABLE = /^(step|move|undo|zoom)\b/; // a quick second click or a held key means "once more"
const BOUNCE = 300; // milliseconds; nobody has checked a pair that soon after confirming the one before

const frameInSight = () => Number(document.querySelector(".workbench").dataset.frame);

function send(command, frame) {
  const [name, argument] = command.split(" ");
  if (name in IN_BROWSER) IN_BROWSER[name](Number(argument));
  else if (window.socket?.connected) emitAfterTyping(command, frame ?? frameInSight());
}

// Without a connection the socket would keep the command, and deliver it when nobody expects it.
async function emitAfterTyping(command, frame) {
  if ((await (window.typedTextArrives?.() ?? true)) && window.socket.connected) emitEvent("command", command, frame);
}

function leaveFieldAndSend(command) {
  const frame = frameInSight(), searching = document.activeElement.closest(".q-field");
  document.activeElement.blur();
  if (command && searching) setTimeout(send, 0, command, frame); // after the words that the box was holding back
  else if (command) send(command, frame);
}

function commandAt(target) {
  const picked = target.closest("[data-pick]");
  return picked && !picked.disabled ? picked.dataset.pick : null;
}

// The mouse. A press acts at once: by the time of the click, the panel may have been redrawn.
let firstPress = {}; // of a double or triple click

function isEcho(event) {
  if (event.detail < 2) return false;
  const command = commandAt(event.target);
  if (command && command === firstPress.command) return !REPEATABLE.test(command);
  return Boolean(command || firstPress.command || event.target.closest("a"));
}

addEventListener("mousedown", (event) => {
  if (event.button) return;
  if (isEcho(event)) {
    event.preventDefault();
    event.stopPropagation();
    return;
  }
  const command = commandAt(event.target);
  firstPress = { command };
  holdStill(event.target);
  if (event.target.closest("button[data-pick], a, .drawing svg, .sentence")) {
    event.preventDefault(); // a clicked button must not keep the keyboard
    leaveFieldAndSend(command);
  } else if (command) send(command);
}, true);

addEventListener("click", (event) => {
  if (isEcho(event)) event.preventDefault();
  else if (!event.detail && commandAt(event.target)) send(commandAt(event.target)); // a button pressed from the keyboard
});

// The keyboard.
let lastConfirmation = { time: -Infinity };

function keyOf(event) {
  const letter = event.key.length > 1 ? event.key : event.shiftKey ? event.key.toUpperCase() : event.key.toLowerCase();
  return (event.ctrlKey || event.metaKey ? "mod " : "") + letter;
}

addEventListener("keydown", (event) => {
  const key = keyOf(event), command = KEYS[key];
  const searchBox = event.target.closest(".q-field input");
  const taken = event.target.closest(key === "Enter" || key === " " ? "input, .cm-editor, button, a, summary" : "input, .cm-editor");
  if (event.isComposing) return;
  if (searchBox && /^\s*#\d+\s*$/.test(searchBox.value) && command?.startsWith("step")) { // no letter belongs to a number
    event.preventDefault();
    return leaveFieldAndSend(command);
  }
  if ((taken && key === "Escape") || (searchBox && key === "Enter")) event.target.blur();
  if (!command || event.altKey || (taken && key !== "mod s")) return;
  event.preventDefault();
  if (event.repeat && !REPEATABLE.test(command)) return;
  holdStill(null);
  if (command !== "confirm") return send(command);
  if (event.timeStamp - lastConfirmation.time > BOUNCE) lastConfirmation = { time: event.timeStamp, frame: frameInSight() };
  send(command, lastConfirmation.frame);
});

// The connection.
addEventListener("load", () => {
  const showAbsence = (away) => document.documentElement.classList.toggle("away", away);
  window.socket.on("connect", () => (showAbsence(false), window.typedTextArrives?.()));
  for (const failure of ["disconnect", "connect_error"]) window.socket.on(failure, () => showAbsence(true));
});
