// Talking to the Telegram client that holds the page: by its own bridge on a phone or a desktop,
// and by postMessage in a frame.

const launch = new URLSearchParams(location.hash.slice(1));
const client = /** @type {any} */ (window);
const root = document.documentElement;

export const initData = launch.get("tgWebAppData") ?? "";

/** @type {(() => void) | null} */
let back = null;

/** @param {string} eventType @param {object} eventData */
function post(eventType, eventData = {}) {
  const message = JSON.stringify({ eventType, eventData });
  if (client.TelegramWebviewProxy) {
    client.TelegramWebviewProxy.postEvent(eventType, JSON.stringify(eventData));
  } else if (client.external?.notify) client.external.notify(message);
  else if (parent !== window) parent.postMessage(message, "*");
}

/** @param {string} eventType @param {any} eventData */
function receiveEvent(eventType, eventData) {
  if (eventType === "theme_changed") setTheme(eventData.theme_params);
  if (eventType === "back_button_pressed") back?.();
  if (eventType === "viewport_changed" && eventData.is_state_stable) {
    root.style.setProperty("--tg-viewport-stable-height", `${eventData.height}px`);
  }
}

/** @param {Record<string, string>} colours */
function setTheme(colours) {
  for (const [name, colour] of Object.entries(colours)) {
    root.style.setProperty(`--tg-theme-${name.replaceAll("_", "-")}`, colour);
  }
  const [red, green, blue] = (colours.bg_color?.match(/\w\w/g) ?? []).map((n) => parseInt(n, 16));
  const isDark = colours.bg_color
    ? 0.3 * red + 0.59 * green + 0.11 * blue < 128
    : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.scheme = isDark ? "dark" : "light";
}

export function connect() {
  client.Telegram = { WebView: { receiveEvent } };
  client.TelegramGameProxy = { receiveEvent };
  addEventListener("message", ({ source, data }) => {
    if (source !== parent || typeof data !== "string" || !data.startsWith("{")) return;
    const { eventType, eventData } = JSON.parse(data);
    receiveEvent(eventType, eventData);
  });
  setTheme(JSON.parse(launch.get("tgWebAppThemeParams") || "{}"));
  post("iframe_ready");
  post("web_app_ready");
  post("web_app_expand");
  post("web_app_request_viewport");
  post("web_app_set_header_color", { color_key: "bg_color" });
  post("web_app_setup_swipe_behavior", { allow_vertical_swipe: false });
}

/** @param {(() => void) | null} action With none, the button is hidden. */
export function onBack(action) {
  back = action;
  post("web_app_setup_back_button", { is_visible: Boolean(action) });
}

/** @param {boolean} need_confirmation */
export const askBeforeClosing = (need_confirmation) =>
  post("web_app_setup_closing_behavior", { need_confirmation });

/** @param {"select" | "move" | "success" | "error"} kind */
export function haptic(kind) {
  const light = { type: "impact", impact_style: "light" };
  const notice = { type: "notification", notification_type: kind };
  const feedback =
    kind === "select" ? { type: "selection_change" } : kind === "move" ? light : notice;
  post("web_app_trigger_haptic_feedback", feedback);
}
