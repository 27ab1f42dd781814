// The sizes of the panes, the zoom of the drawing, and scrolling. They belong to the browser, and the server knows none.
const ROOT = document.documentElement;
const ZOOM_STEP = 1.2, SMALLEST_ZOOM = 0.05, LARGEST_ZOOM = 4;
const LOOKAHEAD = 160; // pixels of the drawing that are kept in sight beside the cursor

const find = (selector) => document.querySelector(selector);
const boxOf = (element) => element.getBoundingClientRect();

// The layout: CSS lengths by the name of their handle, and `zoom`, which is a scale, "fit", or absent for the usual size.
const layout = JSON.parse(localStorage.getItem("layout") ?? "{}");

function changeLayout(changes) {
  localStorage.setItem("layout", JSON.stringify(Object.assign(layout, changes)));
  for (const [name, value] of Object.entries(layout)) ROOT.style.setProperty(`--${name}`, value ?? "");
  ROOT.classList.toggle("fitted", layout.zoom === "fit");
  ROOT.classList.toggle("zoomed", typeof layout.zoom === "number");
}
changeLayout({});

function toggleFit() {
  changeLayout({ zoom: layout.zoom === "fit" ? undefined : "fit" });
  holdStill(null);
  revealPair();
  revealChosen();
}

function zoomBy(steps) {
  const pane = find(".drawing"), svg = find(".drawing svg");
  if (!svg || !pane.clientWidth) return;
  const before = boxOf(svg), middle = boxOf(pane).left + pane.clientWidth / 2;
  const scale = (before.width / svg.width.baseVal.value) * ZOOM_STEP ** steps;
  changeLayout({ zoom: Math.min(LARGEST_ZOOM, Math.max(SMALLEST_ZOOM, scale)) });
  const after = boxOf(svg);
  pane.scrollLeft += after.left + ((middle - before.left) * after.width) / before.width - middle;
  centreSentences();
}

// A handle lies along one edge of its pane. A double click gives the pane its usual size again.
addEventListener("pointerdown", (down) => {
  const handle = down.target.closest(".handle");
  if (!handle || down.button) return;
  const { size, edge } = handle.dataset;
  const pane = boxOf(find({ side: ".side", text: ".text", lower: ".is-inspect .why, .is-learn .review" }[size] ?? ".editing"));
  handle.setPointerCapture(down.pointerId);
  handle.onpointermove = (move) => {
    const right = move.clientX - down.clientX, up = down.clientY - move.clientY;
    const length = edge === "top" ? (pane.height + up) / innerHeight : (pane.width + (edge === "right" ? right : -right)) / innerWidth;
    changeLayout({ [size]: `${Math.max(0, 100 * length)}${edge === "top" ? "vh" : "vw"}` });
    centreSentences();
  };
  handle.onlostpointercapture = () => (handle.onpointermove = null);
  handle.ondblclick = () => {
    changeLayout({ [size]: undefined });
    centreSentences();
  };
});
addEventListener("resize", () => centreSentences());

// Scrolling. The pane that was last clicked in does not move, or the next click would land on another word.
let stillPane = null;

function holdStill(target) {
  stillPane = target?.closest(".drawing, .source, .target, .pairs");
}

function rewind(selector) {
  find(selector).scrollTo(0, 0);
}

function reveal(paneSelector, selector, margin = 0) {
  const pane = find(paneSelector), element = pane.querySelector(selector);
  if (!element || pane === stillPane) return;
  const outer = boxOf(pane), inner = boxOf(element);
  const shift = (before, beyond) => Math.min(before, Math.max(0, beyond));
  if (paneSelector !== ".drawing") pane.scrollTop += shift(inner.top - outer.top, inner.bottom - outer.top - pane.clientHeight);
  else pane.scrollLeft += shift(inner.left - outer.left - margin, inner.right - outer.left - pane.clientWidth + margin);
}

function centreSentences() {
  const pane = find(".drawing"), band = find(".drawing .band");
  if (band) pane.scrollTop += boxOf(band).top + boxOf(band).height / 2 - boxOf(pane).top - pane.clientHeight / 2;
}

function revealPair() {
  if (stillPane !== find(".pairs")) stillPane = null;
  reveal(".pairs", ".current");
  for (const pane of [".drawing", ".source", ".target"]) rewind(pane);
  centreSentences();
  reveal(".drawing", '[data-pick="word 0 0"]', LOOKAHEAD);
  for (const side of [0, 1]) { // the shorter sentence stands in the middle, and may begin out of sight
    const pane = boxOf(find(".drawing")), words = document.querySelectorAll(`.drawing [data-pick^="word ${side}"]`);
    const inSight = [...words].map(boxOf).some((word) => word.left >= pane.left && word.right <= pane.right);
    if (!inSight) reveal(".drawing", `[data-pick="word ${side} 0"]`, LOOKAHEAD);
  }
  reveal(".drawing", ".found", LOOKAHEAD);
  for (const pane of [".source", ".target"]) reveal(pane, "mark");
}

function revealChosen() {
  reveal(".drawing", ".chosen", LOOKAHEAD / 4);
  reveal(".drawing", ".cursor", LOOKAHEAD);
  for (const pane of [".source", ".target"]) reveal(pane, find(`${pane} .paired`) ? ".paired" : ".partner");
}
