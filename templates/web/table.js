// Makes the map tappable, saves orders as they are given, and keeps pages up to date.
// It holds no rules and no sentences: the legal orders are the options of the page's own form, and
// its words are in the page too. Every page works without it.

/** @typedef {[number, number]} Point */
/**
 * @typedef {object} Shape Where things lie on the picture.
 * @property {number} width
 * @property {number} height
 * @property {Record<string, {name: string, outline: string}>} provinces
 * @property {Record<string, Point>} spots Where a unit stands, in a province or on a coast.
 * @property {Record<string, Point>} aside Where a dislodged one does.
 */
/**
 * @typedef {object} Way One legal order, as taps.
 * @property {HTMLOptionElement} option
 * @property {string} kind
 * @property {string[]} spots
 */

const POLL_MS = 4000;
const EAGER_POLL_MS = 700;
const EAGER_FOR_MS = 15000;
const PATIENCE_MS = 20000;
const FINGER_PX = 24;
const DRAG_PX = 8;
const UNIT_RADIUS = 25;
const MOST_ZOOM = 2.5;
const FEW_PROVINCES = 20;
const MOST_CROPPED = 1.15;
const SHIELD = "m0,-19q8,5 15,5v14q0,13 -15,20q-15,-7 -15,-20v-14q7,0 15,-5z";
const SHIP = "m-22,-2h11v-7h4v-8h5v8h4v-8h5v8h4v7h11l-8,17h-28z";

// Small helpers

/**
 * @param {string} selector
 * @param {ParentNode} [within]
 */
const all = (selector, within = document) =>
  /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);

/** @param {string} id */
const byId = (id) => document.getElementById(id);

/** @param {string} spot */
const provinceOf = (spot) => spot.split("/")[0];

/**
 * @param {Point} a
 * @param {Point} b
 */
const distance = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);

/**
 * The point at a share of the way from one to another.
 * @param {Point} from
 * @param {Point} to
 * @param {number} share
 * @returns {Point}
 */
const between = (from, to, share) =>
  [from[0] + (to[0] - from[0]) * share, from[1] + (to[1] - from[1]) * share];

/**
 * @param {Point} from
 * @param {Point} to
 * @param {number} length
 */
const toward = (from, to, length) => between(from, to, length / (distance(from, to) || 1));

/**
 * @param {Element} parent
 * @param {string} name
 * @param {Record<string, string | number>} attributes
 */
function draw(parent, name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, String(value));
  return parent.appendChild(element);
}

/**
 * What this browser remembers. One that may store nothing just forgets.
 * @param {string} key
 * @returns {any}
 */
function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value Null forgets it.
 */
function remember(key, value) {
  try {
    if (value === null) localStorage.removeItem(key);
    else localStorage.setItem(key, JSON.stringify(value));
  } catch {
    // It then lasts only as long as the page.
  }
}

/**
 * @param {string} text
 * @param {boolean} [refused]
 */
function announce(text, refused = true) {
  const blank = /** @type {HTMLTemplateElement} */ (byId("blank-notice"));
  const notice = /** @type {HTMLElement} */ (blank.content.children[0].cloneNode(true));
  notice.classList.toggle("refused", refused);
  all("pre", notice)[0].textContent = text;
  byId("notice")?.replaceChildren(notice);
}

/** @param {string} name */
const wordsFor = (name) => byId("blank-notice")?.dataset[name] ?? "";

// Talking to the judge

/** Fetches the page again now and then, and swaps in the parts that have changed. */
class Live {
  constructor() {
    this.known = new Map(all("[data-live]").map((part) => [part.id, part.outerHTML]));
    this.tag = "";
    this.eagerUntil = 0;
    this.timer = 0;
    /** @type {Promise<unknown>} */
    this.last = Promise.resolve();
    /** Sends what is unsaved, and says whether nothing is left. */
    this.flush = async () => true;
  }

  /**
   * Requests go one at a time, so that an older page never replaces a newer one.
   * @template T
   * @param {() => Promise<T>} task
   */
  inTurn(task) {
    const result = this.last.then(task);
    this.last = result.catch(() => {});
    return result;
  }

  start() {
    if (!this.known.size) return;
    document.addEventListener("visibilitychange", () => this.schedule(0));
    window.addEventListener("online", () => this.schedule(0));
    this.schedule(this.pause);
  }

  /** It is short while an answer is likely: just after a form, or while a computer thinks. */
  get pause() {
    return Date.now() < this.eagerUntil || all("[data-eager]").length ? EAGER_POLL_MS : POLL_MS;
  }

  /** @param {number} delay */
  schedule(delay) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(async () => {
      await this.inTurn(() => this.poll()).catch(() => {});
      this.schedule(this.pause);
    }, delay);
  }

  async poll() {
    if (!(await this.flush()) || document.hidden) return;
    const response = await fetch(location.href, {
      headers: this.tag ? { "If-None-Match": this.tag } : {},
      signal: AbortSignal.timeout(PATIENCE_MS),
    });
    if (response.status !== 200) return;
    this.show(await Live.read(response));
    this.tag = response.headers.get("ETag") ?? "";
  }

  /** @param {Response} response */
  static async read(response) {
    return new DOMParser().parseFromString(await response.text(), "text/html");
  }

  /** @param {Document} page */
  show(page) {
    const parts = all("[data-live]", page);
    if (parts.map((part) => part.id).join() !== [...this.known.keys()].join()) {
      location.replace(location.pathname + location.search);
      return;
    }
    const focused = document.activeElement?.id;
    const changed = parts.filter((part) => part.outerHTML !== this.known.get(part.id));
    for (const part of changed) {
      this.known.set(part.id, part.outerHTML);
      byId(part.id)?.replaceWith(part);
    }
    document.title = page.title;
    if (focused) byId(focused)?.focus({ preventScroll: true });
    if (changed.length) document.dispatchEvent(new Event("refreshed"));
  }

  /**
   * Sends a form, and shows the answer. Fails if it may be worth sending again.
   * @param {string} action
   * @param {URLSearchParams} body
   * @returns {Promise<number>} The status.
   */
  async post(action, body) {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    const response = await fetch(action, { method: "POST", body, signal });
    if (response.status >= 500 || response.status === 429) throw new Error(response.statusText);
    const page = await Live.read(response);
    const problem = page.getElementById("problem");
    if (problem) {
      announce(problem.textContent ?? "");
    } else if (response.redirected && new URL(response.url).pathname !== location.pathname) {
      location.assign(response.url);
    } else {
      byId("notice")?.replaceChildren(...all("#notice > *", page));
      this.show(page);
    }
    this.tag = "";
    this.eagerUntil = Date.now() + EAGER_FOR_MS;
    this.schedule(EAGER_POLL_MS);
    return response.status;
  }

  /**
   * @param {HTMLFormElement} form
   * @param {HTMLElement | null} button
   */
  async submit(form, button) {
    const body = new URLSearchParams();
    new FormData(form).forEach((value, name) => body.append(name, String(value)));
    if (button instanceof HTMLButtonElement && button.name) body.append(button.name, button.value);
    form.setAttribute("aria-busy", "true");
    try {
      await this.inTurn(async () => {
        if (!(await this.flush())) throw new Error("orders are unsaved");
        if ((await this.post(form.action, body)) === 200) form.reset();
      });
    } catch {
      announce(wordsFor("unsent"));
    }
    form.removeAttribute("aria-busy");
  }
}

/** The form of orders. What the judge has not yet confirmed is kept in the browser until it has. */
class Orders {
  /** @param {Live} live */
  constructor(live) {
    this.live = live;
    this.key = this.form.dataset.saveAs ?? "";
    /** @type {{phase: string, orders: Record<string, string>} | null} By the id of each select. */
    this.unsaved = this.key ? recall(this.key) : null;
    this.failing = false;
    live.flush = () => this.flush();
    document.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLSelectElement && target.form === this.form) this.give(target);
    });
    document.addEventListener("refreshed", () => this.restore());
    this.restore();
    if (this.unsaved) live.schedule(0);
  }

  get form() {
    return /** @type {HTMLFormElement} */ (byId("orders"));
  }

  get phase() {
    return this.form.dataset.phase ?? "";
  }

  get slots() {
    return [...this.form.querySelectorAll("select")];
  }

  /** @param {HTMLSelectElement} slot Its value is the order. */
  give(slot) {
    if (this.key) {
      // Builds and removals belong to no one unit, so they are always sent together.
      const given = slot.dataset.at ? [slot] : this.slots;
      const orders = this.unsaved?.phase === this.phase ? { ...this.unsaved.orders } : {};
      for (const each of given) orders[each.id] = each.value;
      this.keep({ phase: this.phase, orders });
      this.live.inTurn(() => this.flush());
    }
    this.restore();
  }

  /** @param {Orders["unsaved"]} unsaved */
  keep(unsaved) {
    this.unsaved = unsaved;
    remember(this.key, unsaved);
  }

  /** Puts unsaved orders back into a form that has come fresh from the judge. */
  restore() {
    const orders = this.unsaved?.phase === this.phase ? this.unsaved.orders : {};
    for (const slot of this.slots) {
      if (slot.id in orders) slot.value = orders[slot.id];
      slot.toggleAttribute("data-unsaved", slot.id in orders);
      slot.toggleAttribute("data-empty", !slot.value);
    }
    const any = this.slots.some((slot) => slot.value);
    const state = this.unsaved ? (this.failing ? "offline" : "saving") : any ? "saved" : "";
    for (const each of all("#saving > *")) each.hidden = each.dataset.when !== state;
    document.dispatchEvent(new Event("ordered"));
  }

  async flush() {
    const sent = this.unsaved;
    if (!sent) return true;
    const body = new URLSearchParams(this.form.dataset.saveWith);
    body.set("phase", sent.phase);
    body.set("orders", Object.values(sent.orders).join("\n"));
    const status = await this.live.post(this.form.action, body).catch(() => 0);
    // If the session has ended, the orders wait for the next one.
    this.failing = !status || status === 401;
    if (!this.failing && this.unsaved === sent) this.keep(null);
    // Back to what the judge last showed, so that a refused order never looks saved.
    this.form.reset();
    this.restore();
    return !this.failing;
  }
}

// The map

/** Pans and zooms a sheet inside a window, and reports taps on it. */
class Viewport {
  /**
   * @param {HTMLElement} window
   * @param {Shape} shape
   * @param {(at: Point) => void} onTap
   */
  constructor(window, shape, onTap) {
    this.window = window;
    this.sheet = all(".sheet", window)[0];
    this.size = [shape.width, shape.height];
    this.key = `view ${window.dataset.game}`;
    this.onTap = onTap;
    /** @type {Point} The point of the sheet that is in the middle of the window. */
    this.middle = [shape.width / 2, shape.height / 2];
    this.zoom = 0;
    /** @type {Map<number, Point>} */
    this.fingers = new Map();
    this.travel = 0;
    Object.assign(this.sheet.style, { width: `${shape.width}px`, height: `${shape.height}px` });
    window.classList.add("movable");
    this.listen();
    new ResizeObserver(() => this.place()).observe(window);
  }

  listen() {
    const { window } = this;
    window.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      window.setPointerCapture(event.pointerId);
      this.travel = this.fingers.size ? Infinity : 0;
      this.fingers.set(event.pointerId, this.inWindow(event));
    });
    window.addEventListener("pointermove", (event) => this.drag(event));
    window.addEventListener("pointercancel", (event) => this.lift(event));
    window.addEventListener("pointerup", (event) => {
      if (this.lift(event) && this.travel < DRAG_PX) this.onTap(this.onSheet(this.inWindow(event)));
    });
    window.addEventListener("wheel", (event) => {
      event.preventDefault();
      this.zoomBy(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 500)), this.inWindow(event));
    }, { passive: false });
    window.addEventListener("keydown", (event) => this.press(event));
    for (const button of all("[data-zoom]")) {
      button.addEventListener("click", () => this.zoomBy(Number(button.dataset.zoom), [0, 0]));
    }
  }

  /**
   * Measured from the window's middle.
   * @param {MouseEvent} event
   * @returns {Point}
   */
  inWindow(event) {
    const box = this.window.getBoundingClientRect();
    return [event.clientX - box.x - box.width / 2, event.clientY - box.y - box.height / 2];
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  onSheet([x, y]) {
    return [this.middle[0] + x / this.zoom, this.middle[1] + y / this.zoom];
  }

  /** @param {PointerEvent} event */
  lift(event) {
    this.sheet.classList.remove("moving");
    return this.fingers.delete(event.pointerId);
  }

  /** @param {PointerEvent} event */
  drag(event) {
    const before = this.fingers.get(event.pointerId);
    if (!before) return;
    const now = this.inWindow(event);
    const other = [...this.fingers.values()].find((finger) => finger !== before);
    this.fingers.set(event.pointerId, now);
    this.travel += distance(before, now);
    if (this.travel < DRAG_PX) return;
    this.sheet.classList.add("moving");
    const share = 1 / this.fingers.size;
    this.middle = this.onSheet([(before[0] - now[0]) * share, (before[1] - now[1]) * share]);
    const spread = other ? distance(now, other) / (distance(before, other) || 1) : 1;
    this.zoomBy(spread, between(now, other ?? now, 0.5));
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, Point>} */
    const steps =
      { ArrowLeft: [-60, 0], ArrowRight: [60, 0], ArrowUp: [0, -60], ArrowDown: [0, 60] };
    /** @type {Record<string, number>} */
    const zooms = { "+": 1.3, "=": 1.3, "-": 1 / 1.3 };
    if (event.ctrlKey || event.metaKey || !(event.key in steps || event.key in zooms)) return;
    event.preventDefault();
    this.middle = this.onSheet(steps[event.key] ?? [0, 0]);
    this.zoomBy(zooms[event.key] ?? 1, [0, 0]);
  }

  /**
   * @param {number} factor
   * @param {Point} pivot In the window; what is under it stays there.
   */
  zoomBy(factor, pivot) {
    const [x, y] = this.onSheet(pivot);
    this.zoom = this.allowed(this.zoom * factor);
    this.middle = [x - pivot[0] / this.zoom, y - pivot[1] / this.zoom];
    this.place();
    remember(this.key, { middle: this.middle, zoom: this.zoom });
  }

  get room() {
    return [this.window.clientWidth, this.window.clientHeight];
  }

  /** @param {number} zoom */
  allowed(zoom) {
    const whole = Math.min(...this.room.map((room, axis) => room / this.size[axis]));
    return Math.max(whole, Math.min(zoom, MOST_ZOOM));
  }

  place() {
    this.zoom = this.allowed(this.zoom);
    const [left, top] = this.room.map((room, axis) => {
      const half = Math.min(room / 2 / this.zoom, this.size[axis] / 2);
      this.middle[axis] = Math.max(half, Math.min(this.middle[axis], this.size[axis] - half));
      return room / 2 - this.middle[axis] * this.zoom;
    });
    this.sheet.style.transform = `translate(${left}px, ${top}px) scale(${this.zoom})`;
  }

  /**
   * Opens where the reader last looked or, if the whole is too small to tap, on these points.
   * @param {Point[]} points
   */
  open(points) {
    const known = recall(this.key);
    if (known) {
      this.middle = known.middle;
      this.zoom = known.zoom;
    } else if (points.length && this.allowed(0) * UNIT_RADIUS < FINGER_PX / 2) {
      this.zoom = FINGER_PX / UNIT_RADIUS / 1.5;
      this.reveal(points);
    } else {
      const filling = Math.max(...this.room.map((room, axis) => room / this.size[axis]));
      this.zoom = filling < this.allowed(0) * MOST_CROPPED ? filling : 0;
    }
    this.place();
  }

  /** @param {Point} point */
  shows(point) {
    return this.room.every((room, axis) =>
      Math.abs(point[axis] - this.middle[axis]) * this.zoom < room / 2);
  }

  /** @param {Point[]} points They are put in the middle, zooming out if need be. */
  reveal(points) {
    this.room.forEach((room, axis) => {
      const values = points.map((point) => point[axis]);
      const [least, most] = [Math.min(...values), Math.max(...values)];
      this.zoom = Math.min(this.zoom, room / (most - least + 4 * UNIT_RADIUS));
      this.middle[axis] = (least + most) / 2;
    });
    this.place();
  }
}

/** What is drawn over the picture: provinces that light up, and orders. */
class Overlay {
  /**
   * @param {HTMLElement} sheet
   * @param {Shape} shape
   */
  constructor(sheet, shape) {
    this.shape = shape;
    const svg = draw(sheet, "svg", { viewBox: `0 0 ${shape.width} ${shape.height}` });
    this.provinces = new Map(Object.entries(shape.provinces).map(([key, { name, outline }]) => {
      const path =
        draw(svg, "path", { d: outline, id: `at-${key}`, class: "province", role: "button" });
      draw(path, "title", {}).textContent = name;
      return [key, /** @type {SVGPathElement} */ (path)];
    }));
    this.veil = draw(svg, "path", { class: "veil" });
    this.arrows = draw(svg, "g", { class: "arrows" });
    this.hints = draw(svg, "g", { class: "hints" });
  }

  /** @param {Point} point */
  provinceAt([x, y]) {
    return [...this.provinces].find(([, path]) => path.isPointInFill(new DOMPoint(x, y)))?.[0];
  }

  /**
   * Where the unit that takes orders at a spot stands.
   * @param {string} spot
   */
  unitAt(spot) {
    return this.shape.aside[spot] ?? this.shape.spots[spot];
  }

  /**
   * @param {string[]} lit Provinces that are the next step of an order.
   * @param {string[]} tappable Those that can be reached by keyboard besides.
   * @param {[Point, string][]} rings Each with its class.
   */
  light(lit, tappable, rings) {
    const { width, height, provinces } = this.shape;
    const holes = [...new Set(lit)].map((key) => provinces[key].outline).join("");
    this.veil.setAttribute("d", holes && `M0,0H${width}V${height}H0z${holes}`);
    for (const [key, path] of this.provinces) {
      const active = lit.includes(key) || tappable.includes(key);
      path.classList.toggle("lit", lit.includes(key));
      path.setAttribute("aria-hidden", String(!active));
      if (active) path.setAttribute("tabindex", "0");
      else path.removeAttribute("tabindex");
    }
    this.hints.replaceChildren();
    for (const [[cx, cy], kind] of rings) {
      draw(this.hints, "circle", { cx, cy, r: UNIT_RADIUS + 3, class: kind });
    }
  }

  /**
   * @param {HTMLSelectElement} slot
   * @param {Way} way
   */
  addOrder(slot, { kind, spots }) {
    const group = draw(this.arrows, "g", { class: kind, style: slot.getAttribute("style") ?? "" });
    group.classList.toggle("unsaved", slot.hasAttribute("data-unsaved"));
    const [first, second] = spots.map((spot) => this.shape.spots[spot]);
    const unit = slot.dataset.at ? this.unitAt(slot.dataset.at) : first;
    for (const layer of ["casing", "ink"]) {
      for (const [part, d] of Object.entries(Overlay.strokes(kind, unit, first, second))) {
        draw(group, "path", { d, class: `${layer} ${part}` });
      }
    }
  }

  /**
   * The paths of an order's mark, by their classes.
   * @param {string} kind
   * @param {Point} unit
   * @param {Point} first
   * @param {Point} second
   * @returns {Record<string, string>}
   */
  static strokes(kind, unit, first, second) {
    /** @type {(at: Point, r: number) => string} */
    const ring = ([x, y], r) =>
      `M${x - r},${y}a${r},${r} 0 1 0 ${2 * r},0a${r},${r} 0 1 0 ${-2 * r},0`;
    switch (kind) {
      case "move":
      case "ferry":
        return Overlay.arrow(unit, first);
      case "support":
      case "convoy": {
        const stays = distance(first, second) === 0;
        const end = stays ? toward(first, unit, UNIT_RADIUS + 4) : between(first, second, 0.62);
        const line = `M${toward(unit, end, UNIT_RADIUS - 4)}L${toward(end, unit, 7)}`;
        const meant = `M${toward(first, second, UNIT_RADIUS)}L${toward(second, first, 12)}`;
        return { ...(stays ? {} : { meant }), dashed: line, solid: ring(end, 6) };
      }
      case "hold":
        return { solid: ring(unit, UNIT_RADIUS + 1) };
      case "army":
        return { filled: `M${unit}${SHIELD}`, plus: `M${unit}m-7,0h14m-7,-7v14` };
      case "fleet":
        return { filled: `M${unit}${SHIP}`, plus: `M${unit}m-6,5h12m-6,-6v12` };
      case "disband":
      case "remove":
        return { solid: `M${unit}m-17,-17l34,34m0,-34l-34,34` };
      default:
        return {};
    }
  }

  /**
   * It bends, so that two units that swap places can both be seen to.
   * @param {Point} from
   * @param {Point} to
   */
  static arrow(from, to) {
    const [x, y] = between(from, to, 0.5);
    /** @type {Point} */
    const bend = [x + (to[1] - from[1]) / 9, y - (to[0] - from[0]) / 9];
    const tip = toward(to, bend, Math.min(15, distance(from, to) / 6));
    const neck = toward(tip, bend, 17);
    const [dx, dy] = [(tip[1] - neck[1]) * 0.55, (neck[0] - tip[0]) * 0.55];
    return {
      shaft: `M${toward(from, bend, UNIT_RADIUS - 5)}Q${bend} ${neck}`,
      filled: `M${tip}L${neck[0] + dx},${neck[1] + dy}L${neck[0] - dx},${neck[1] - dy}z`,
    };
  }
}

/** Turns taps into choices among the options of the form of orders. */
class Pen {
  /**
   * @param {Orders} orders
   * @param {Overlay} overlay
   * @param {Viewport} viewport
   */
  constructor(orders, overlay, viewport) {
    this.orders = orders;
    this.overlay = overlay;
    this.viewport = viewport;
    /** The id of the chosen unit's select. */
    this.chosen = "";
    this.kind = "";
    /** @type {string[]} */
    this.taps = [];
    this.phase = orders.phase;
  }

  /**
   * @param {HTMLOptionElement} option
   * @returns {Way}
   */
  static wayOf(option) {
    const [kind, ...spots] = (option.dataset.way ?? "").split(" ");
    return { option, kind, spots };
  }

  /** The chosen unit's select. */
  get slot() {
    return this.orders.slots.find((slot) => slot.id === this.chosen);
  }

  get adjusting() {
    return this.orders.slots.some((slot) => !slot.dataset.at);
  }

  /** The chosen unit's orders. A power's builds or removals all have the same, so one will do. */
  get offered() {
    const slots = this.orders.slots.filter((slot) => this.adjusting || slot.id === this.chosen);
    const distinct = new Map(slots.map((slot) => [slot.dataset.power, slot]));
    return [...distinct.values()].flatMap((slot) => [...slot.options]).map(Pen.wayOf);
  }

  /** The orders that the taps so far could lead to. */
  get ways() {
    return this.offered.filter(({ kind, spots }) =>
      (this.adjusting || kind === this.kind) &&
      this.taps.every((tap, i) => tap === provinceOf(spots[i] ?? "")));
  }

  get lit() {
    return this.ways.flatMap(({ spots }) => spots.slice(this.taps.length, this.taps.length + 1))
      .map(provinceOf);
  }

  /** The selects of units, by their provinces. */
  get units() {
    const slots = this.orders.slots.filter((slot) => slot.dataset.at);
    return new Map(slots.map((slot) => [provinceOf(slot.dataset.at ?? ""), slot]));
  }

  /** The select that already holds a build or removal for the tapped province. */
  get taken() {
    return this.orders.slots.find((slot) => !slot.dataset.at && this.taps.length &&
      provinceOf(Pen.wayOf(slot.selectedOptions[0]).spots[0] ?? "") === this.taps[0]);
  }

  /**
   * A finger that just misses a small province, or lands on a unit that overhangs it, means it.
   * @param {Point} point
   */
  aim(point) {
    const { overlay } = this;
    /** @type {[string, Point][]} */
    const marks = this.lit.map((key) => [key, overlay.shape.spots[key]]);
    for (const [key, slot] of this.units) marks.push([key, overlay.unitAt(slot.dataset.at ?? "")]);
    marks.sort((a, b) => distance(a[1], point) - distance(b[1], point));
    const gap = marks.length ? distance(marks[0][1], point) : Infinity;
    const under = overlay.provinceAt(point);
    const hits = marks.some(([key]) => key === under);
    const reach = hits ? UNIT_RADIUS * 0.7 : Math.max(UNIT_RADIUS, FINGER_PX / this.viewport.zoom);
    return gap < reach ? marks[0][0] : under;
  }

  /** @param {string | undefined} province */
  tap(province = "") {
    if (this.adjusting) this.taps = [];
    const unit = this.units.get(province);
    if (this.lit.includes(province)) {
      this.taps.push(province);
      const settled = !this.lit.length && this.ways.length === 1 && !this.taken;
      if (settled) this.write(this.ways[0].option);
    } else if (unit && unit.id === this.chosen && this.kind === "move") {
      this.choose("hold");
    } else {
      this.select(unit);
    }
    this.show();
    this.revealChoices();
  }

  /** A new phase may call for orders far from where the last ones were given. */
  revealWork() {
    const { overlay, viewport } = this;
    const points = this.adjusting ? this.lit.map((key) => overlay.shape.spots[key])
      : [...this.units.values()].map((slot) => overlay.unitAt(slot.dataset.at ?? ""));
    if (!points.every((at) => viewport.shows(at))) viewport.reveal(points);
  }

  /** The map stays still under the finger, unless all that has lit up is out of sight. */
  revealChoices() {
    const points = this.lit.map((key) => this.overlay.shape.spots[key]);
    if (!this.chosen || !points.length || points.some((at) => this.viewport.shows(at))) return;
    this.viewport.reveal([this.overlay.unitAt(this.slot?.dataset.at ?? ""), ...points]);
  }

  /** @param {HTMLSelectElement} [slot] */
  select(slot) {
    this.chosen = slot?.id ?? "";
    this.kind = "move";
    this.taps = [];
  }

  /** @param {string} kind Of order; one that names no place is given at once. */
  choose(kind) {
    const way = this.offered.find((each) => each.kind === kind);
    if (!way) return;
    this.kind = kind;
    this.taps = [];
    if (!way.spots.length) this.write(way.option);
    this.show();
    this.revealChoices();
  }

  /** @param {HTMLOptionElement} option */
  write(option) {
    const power = option.closest("select")?.dataset.power;
    const slots = this.orders.slots.filter((slot) => slot.dataset.power === power);
    const free = slots.find((each) => !each.value) ?? slots[slots.length - 1];
    const slot = this.slot ?? this.taken ?? free;
    this.select();
    slot.value = option.value;
    this.orders.give(slot);
  }

  show() {
    if (this.phase !== this.orders.phase) this.select();
    this.phase = this.orders.phase;
    const { overlay, units } = this;
    overlay.arrows.replaceChildren();
    for (const slot of this.orders.slots) {
      if (slot.value) overlay.addOrder(slot, Pen.wayOf(slot.selectedOptions[0]));
      slot.closest("li")?.classList.toggle("chosen", slot.id === this.chosen);
    }
    /** @type {[Point, string][]} */
    const rings = this.taps.map((key) => [overlay.shape.spots[key], "tapped"]);
    for (const slot of units.values()) {
      const kind = slot.id === this.chosen ? "chosen" : this.chosen || slot.value ? "" : "idle";
      if (kind) rings.push([overlay.unitAt(slot.dataset.at ?? ""), kind]);
    }
    const done = this.adjusting && this.orders.slots.every((slot) => slot.value);
    overlay.light(done ? [] : this.lit, [...units.keys(), ...this.lit], rings);
    this.showBar();
  }

  showBar() {
    const ways = this.offered;
    const open = this.taps.length && !this.lit.length ? this.ways : [];
    const undo = this.taken ? [Pen.wayOf(this.taken.options[0])] : [];
    const choices = [...open.filter(({ option }) => option.value !== this.taken?.value), ...undo];
    byId("choices")?.replaceChildren(...choices.map(({ option }) => {
      const button = document.createElement("button");
      button.textContent = option.dataset.short ?? option.text;
      button.addEventListener("click", () => this.write(option));
      return button;
    }));
    for (const button of all("[data-kind]")) {
      button.hidden = !this.chosen || choices.length > 0 ||
        !ways.some(({ kind }) => kind === button.dataset.kind);
      button.setAttribute("aria-pressed", String(button.dataset.kind === this.kind));
    }
    const step = choices.length ? "choice" : this.chosen ? `${this.kind}-${this.taps.length}` : "";
    for (const each of all("[data-step]")) each.hidden = each.dataset.step !== step;
    for (const each of all("#subject")) each.textContent = this.slot?.dataset.name ?? "";
    byId("bar")?.classList.toggle("busy", step !== "");
  }

  listen() {
    document.addEventListener("ordered", () => this.show());
    for (const button of all("[data-kind]")) {
      button.addEventListener("click", () => this.choose(button.dataset.kind ?? ""));
    }
    byId("cancel")?.addEventListener("click", () => this.tap());
    byId("board")?.addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.key === "Escape") this.tap();
      all("[data-kind]").find((each) => each.dataset.key === event.key && !each.hidden)?.click();
    });
  }
}

/** @param {string} [province] Opens the reasons for the ruling on the unit that was there. */
function openRuling(province) {
  const rulings = all("details[data-at]");
  const ruling = rulings.find((each) => each.dataset.at === province) ??
    rulings.find((each) => each.dataset.to === province);
  for (const each of rulings) each.toggleAttribute("open", each === ruling);
  ruling?.scrollIntoView({ behavior: "smooth", block: "center" });
}

/** @param {boolean} shown Whether the picture has the last turn's moves on it. */
function showLastMoves(shown) {
  const picture = /** @type {HTMLImageElement} */ (byId("picture"));
  const last = picture.dataset.last;
  picture.src = (shown && last) || picture.dataset.plain || picture.src;
  byId("last-moves")?.toggleAttribute("hidden", !last);
  byId("last-moves")?.setAttribute("aria-pressed", String(shown));
}

/** @returns {Promise<Shape>} */
async function fetchShape() {
  return (await fetch(byId("picture")?.dataset.shape ?? "")).json();
}

/**
 * @param {HTMLElement} window
 * @param {Orders | null} orders
 */
async function openBoard(window, orders) {
  const isFresh = () => Boolean(orders?.slots.every((slot) => !slot.value));
  let picture = byId("picture");
  showLastMoves(isFresh());
  const shape = await fetchShape();
  const viewport =
    new Viewport(window, shape, (at) => tap(pen ? pen.aim(at) : overlay.provinceAt(at)));
  const overlay = new Overlay(viewport.sheet, shape);
  const pen = orders && new Pen(orders, overlay, viewport);

  /** @param {string | undefined} province */
  function tap(province) {
    if (!pen) return openRuling(province);
    pen.tap(province);
    if (pen.chosen || pen.adjusting) showLastMoves(false);
  }

  for (const [key, path] of overlay.provinces) {
    path.addEventListener("keydown", (event) => event.key === "Enter" && tap(key));
  }
  byId("last-moves")?.addEventListener("click", ({ currentTarget }) =>
    showLastMoves(/** @type {Element} */ (currentTarget).ariaPressed !== "true"));
  document.addEventListener("refreshed", async () => {
    if (picture === byId("picture")) return;
    picture = byId("picture");
    showLastMoves(isFresh());
    Object.assign(shape, await fetchShape());
    pen?.show();
    pen?.revealWork();
    scrollTo(0, 0);
  });
  const home = (picture?.dataset.home ?? "").split(" ").filter(Boolean);
  const isSmall = overlay.provinces.size < FEW_PROVINCES;
  viewport.open(isSmall ? [] : home.map((spot) => shape.spots[spot]));
  overlay.light([], [], []);
  pen?.listen();
  pen?.show();
  if (orders?.key && isFresh()) pen?.revealWork();
}

// Every page

function countDown() {
  const words = new Intl.RelativeTimeFormat(document.documentElement.lang);
  for (const time of all("time[datetime]")) {
    const minutes = (Date.parse(time.getAttribute("datetime") ?? "") - Date.now()) / 60000;
    const size = Math.abs(minutes);
    time.textContent = size < 120 ? words.format(Math.trunc(minutes), "minute")
      : size < 48 * 60 ? words.format(Math.trunc(minutes / 60), "hour")
        : words.format(Math.trunc(minutes / 1440), "day");
    time.classList.toggle("warn", minutes < 12 * 60);
  }
}

/** A message that is half written outlasts a reload or a lost connection. */
function keepDrafts() {
  for (const box of document.querySelectorAll("textarea")) {
    const key = box.dataset.draft;
    if (!key) continue;
    box.value ||= recall(key) ?? "";
    box.addEventListener("input", () => remember(key, box.value || null));
    box.form?.addEventListener("reset", () => remember(key, null));
    box.addEventListener("keydown", (event) => {
      if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) box.form?.requestSubmit();
    });
  }
}

function start() {
  document.documentElement.classList.add("has-script");
  const live = new Live();
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    const question = event.submitter?.dataset.confirm;
    const declined = form.hasAttribute("aria-busy") || (question && !confirm(question));
    if (declined || form.hasAttribute("data-quick")) event.preventDefault();
    if (!declined && form.hasAttribute("data-quick")) live.submit(form, event.submitter);
  });
  byId("notice")?.addEventListener("click", (event) => {
    if (!(event.target instanceof HTMLAnchorElement)) return;
    event.preventDefault();
    byId("notice")?.replaceChildren();
  });
  // A page that a POST gave has the POST's address, which cannot be fetched again.
  if (all("#notice > *").length) history.replaceState(null, "", document.body.dataset.path);
  keepDrafts();
  countDown();
  setInterval(countDown, POLL_MS);
  document.addEventListener("refreshed", countDown);
  live.start();
  const orders = byId("orders") && new Orders(live);
  for (const window of all(".window")) openBoard(window, orders);
}

start();
