// The editor of the rules. It keeps in step with the server's draft by one kind of exchange (see editor.py).
import * as CM from "nicegui-codemirror";

const TYPING_PAUSE = 120; // milliseconds without a key after which a draft is tried

let view, model;
let agreed; // the text that this tab and the server last had in common
let unanswered = null; // the first text sent since, which the server may have taken before it went away
let typedMeanwhile = null; // the changes made while an exchange is under way
let exchanges = Promise.resolve(), queued = false, failed = false, pause;

const hasNews = () => view.state.doc.toString() !== agreed;
const offer = () => ({ model, page: window.clientId, agreed, unanswered, text: view.state.doc.toString() });

async function post(body) {
  const request = { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  return fetch("/draft", request).then((response) => (response.ok ? response.json() : null)).catch(() => null);
}

async function exchange() {
  const sent = view.state.doc, body = offer();
  typedMeanwhile = CM.ChangeSet.empty(sent.length);
  if (hasNews()) unanswered ??= body.text;
  const answer = await post(body), typed = typedMeanwhile;
  typedMeanwhile = null;
  failed = !answer;
  if (failed) return keepUnsent();
  const theirs = CM.ChangeSet.of(answer.changes, sent.length), draft = theirs.apply(sent);
  [agreed, unanswered] = [draft.toString(), null];
  localStorage.removeItem(unsentKey(window.clientId));
  const changes = theirs.map(typed), { selection } = view.state;
  view.dispatch({
    changes,
    selection: changes.empty || selection.main.head ? undefined : selection.map(changes, 1),
    annotations: CM.Transaction.addToHistory.of(false), // Ctrl+Z takes back only what was typed here
    effects: setMarks.of(decorationsOf(answer.marks, draft).map(typed.map(theirs, true))),
  });
}

function synchronise() {
  clearTimeout(pause);
  if (!queued) exchanges = exchanges.then(() => ((queued = false), exchange())).catch(reportError);
  queued = true;
  return exchanges;
}

// Text that the server has not got waits in the browser's storage, since the page is loaded anew when a server returns.
const unsentKey = (page) => `unsent ${model} ${page}`;

function keepUnsent() {
  if (hasNews()) localStorage.setItem(unsentKey(window.clientId), JSON.stringify(offer()));
  else localStorage.removeItem(unsentKey(window.clientId));
}

async function sendUnsent() {
  for (const key of Object.keys(localStorage).filter((key) => key.startsWith(unsentKey("")))) {
    const body = JSON.parse(localStorage.getItem(key));
    if (body && (await post({ ...body, page: null }))) localStorage.removeItem(key);
  }
}

function noteTyping(update) {
  if (!update.docChanged || update.transactions.some((each) => each.annotation(CM.Transaction.addToHistory) === false)) return;
  typedMeanwhile = typedMeanwhile?.compose(update.changes);
  if (failed) keepUnsent();
  clearTimeout(pause);
  pause = setTimeout(synchronise, TYPING_PAUSE);
}

// Marks: the line to show, and each mistake with its message beside it.
class Message extends CM.WidgetType {
  constructor(text, kind) {
    super();
    Object.assign(this, { text, kind });
  }
  eq(other) {
    return this.text === other.text && this.kind === other.kind;
  }
  toDOM() {
    return Object.assign(document.createElement("span"), { className: this.kind, textContent: this.text });
  }
}

function decorationsOf(marks, text) {
  const ranges = marks.flatMap(({ line, start, stop, message, kind }) => {
    const { from, to } = text.line(line);
    if (kind === "shown") return CM.Decoration.line({ class: "shown-line" }).range(from);
    const [ofWord, ofMessage] = kind === "error" ? ["mistake", "problem"] : ["doubt", "warning"];
    const beside = CM.Decoration.widget({ widget: new Message(message, ofMessage), side: 1 }).range(to);
    return start < stop ? [beside, CM.Decoration.mark({ class: ofWord }).range(from + start, from + stop)] : beside;
  });
  return CM.Decoration.set(ranges, true);
}

const setMarks = CM.StateEffect.define();
const marks = CM.StateField.define({
  create: () => CM.Decoration.none,
  update: (now, { effects, changes }) => effects.find((effect) => effect.is(setMarks))?.value ?? now.map(changes),
  provide: (field) => CM.EditorView.decorations.from(field),
});

export default {
  template: '<div class="editor"></div>',
  props: { text: String, model: String },
  async mounted() {
    [agreed, model] = [this.text, this.model];
    const extensions = [CM.basicSetup, CM.keymap.of([CM.indentWithTab]), CM.themes.githubLight, CM.EditorView.lineWrapping];
    extensions.push(marks, CM.EditorView.updateListener.of(noteTyping));
    view = new CM.EditorView({ doc: agreed, extensions, parent: this.$el });
    exchanges = sendUnsent();
    synchronise();
    addEventListener("pagehide", keepUnsent);
    // A command must not overtake the text that was typed before it. This says whether that text has arrived.
    window.typedTextArrives = () => (hasNews() ? synchronise() : exchanges).then(() => !(failed && hasNews()));
    // CodeMirror has no Prolog mode, and Erlang has the same comments, variables and atoms.
    const language = await CM.languages.find(({ name }) => name === "Erlang").load();
    view.dispatch({ effects: CM.StateEffect.appendConfig.of(language) });
  },
  methods: {
    synchronise,
    async showLine(line) {
      await synchronise();
      const { from } = view.state.doc.line(Math.min(line, view.state.doc.lines));
      view.dispatch({ effects: CM.EditorView.scrollIntoView(from, { y: "center" }) });
    },
  },
};
