// Listens to the server, and keeps `live` up to date.

import { computed, signal } from "../ui.js";
import { live } from "./state.js";

/** @import { Live } from "./state.js" */

const LONGEST_SILENCE = 5; // seconds; the server sends a beat every two
/** @type {Map<string, LiveSet>} */
const sets = new Map();
/** @type {[string, (data: never) => void][]} */
const listeners = [];
/** @type {EventSource | undefined} */
let events;
/** @type {Partial<Live> | null} */
let waiting = null;
let silence = 0;

/**
 * Call it while the page's modules load, which is before the first connection.
 * @template {keyof ServerEvents} Name
 * @param {Name} name
 * @param {(data: ServerEvents[Name]) => void} take
 */
export const hear = (name, take) => listeners.push([name, take]);

/**
 * One save brings several events, and the page is drawn once for them all.
 * @param {Partial<Live>} patch
 */
function update(patch) {
  if (!waiting)
    setTimeout(() => {
      const next = { ...live.value, ...waiting };
      if (waiting?.sets)
        next.sets = (next.index?.sets ?? []).flatMap((name) => sets.get(name) ?? []);
      waiting = null;
      live.value = next;
    });
  waiting = { ...waiting, ...patch };
}

const NOTICED_WITHIN = 5000; // milliseconds
const unnoticed = signal(0);
let noticed = 0;

/** Whether the sets in `live` are drawn from the files as they now stand. */
export const isSettled = computed(() => !live.value.progress && !unnoticed.value);

/**
 * The server notices a save a moment after it has answered it. Call this before such a request,
 * and call what it returns if the request has changed a file.
 */
export function expectChange() {
  const before = noticed;
  return () => {
    if (noticed !== before) return;
    const timer = setTimeout(() => {
      if (unnoticed.value === timer) unnoticed.value = 0;
    }, NOTICED_WITHIN);
    unnoticed.value = timer;
  };
}

hear("touched", () => {
  noticed++;
  setTimeout(() => (unnoticed.value = 0)); // after the progress that came with it
});
hear("form", (form) => update({ form }));
hear("set", (set) => {
  sets.set(set.name, set);
  update({ sets: [] });
});
hear("index", (index) => {
  for (const name of sets.keys()) if (!index.sets.includes(name)) sets.delete(name);
  update({ index, sets: [] });
});
hear("unwatched", (unwatched) => update({ unwatched }));
hear("progress", (progress) => update({ progress }));
hear("open", () => {
  silence = 0;
  update({ lost: null, progress: {}, unwatched: null, connections: live.value.connections + 1 });
});
hear("error", () => update({ lost: "stopped" }));
hear("beat", () => {
  if (live.value.lost) update({ lost: null });
});

/** A browser allows six connections to one server, so a tab out of sight gives its own up. */
function connect() {
  events?.close();
  silence = 0;
  if (document.hidden && events) return;
  events = new EventSource("/events");
  for (const [name, take] of listeners)
    events.addEventListener(name, ({ data }) => {
      if (data) silence = 0;
      take(/** @type {never} */ (data && JSON.parse(data)));
    });
}

export function listen() {
  document.addEventListener("visibilitychange", connect);
  connect();
  // Ticks are counted, not the clock, so that a page that was busy does not blame the server.
  setInterval(() => {
    if (document.hidden) return;
    if (events?.readyState === EventSource.CLOSED)
      connect(); // Firefox does not always retry
    else if (++silence > LONGEST_SILENCE && !live.value.lost) update({ lost: "silent" });
  }, 1000);
}
