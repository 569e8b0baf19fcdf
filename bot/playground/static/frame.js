// A Mini App in a frame, as Telegram's web clients hold one: its launch values are in the address,
// and events pass both ways by postMessage.

import { element } from "./render.js";

const THEMES = {
  light: {
    bg_color: "#ffffff",
    secondary_bg_color: "#efeff3",
    text_color: "#000000",
    hint_color: "#999999",
    link_color: "#2481cc",
    button_color: "#2481cc",
    button_text_color: "#ffffff",
  },
  dark: {
    bg_color: "#17212b",
    secondary_bg_color: "#232e3c",
    text_color: "#f5f5f5",
    hint_color: "#708499",
    link_color: "#6ab3f3",
    button_color: "#3e78b5",
    button_text_color: "#ffffff",
  },
};
const darkness = matchMedia("(prefers-color-scheme: dark)");
const theme = () => THEMES[darkness.matches ? "dark" : "light"];

/** @param {string} url @param {string} initData */
export function openApp(url, initData) {
  const launch = new URLSearchParams({
    tgWebAppData: initData,
    tgWebAppVersion: "8.0",
    tgWebAppPlatform: "web",
    tgWebAppThemeParams: JSON.stringify(theme()),
  });
  const { pathname, search } = new URL(url); // This page may be at localhost, and not 127.0.0.1.
  const frame = element("iframe", { title: "Board", src: `${pathname}${search}#${launch}` });
  const tell = (eventType, eventData) =>
    frame.contentWindow?.postMessage(JSON.stringify({ eventType, eventData }), location.origin);
  const tellHeight = () =>
    tell("viewport_changed", {
      height: frame.clientHeight,
      is_state_stable: true,
      is_expanded: true,
    });
  let asksFirst = false;
  const close = () =>
    (!asksFirst || confirm("Changes that you made may not be saved.")) && sheet.close();
  const back = element(
    "button",
    { hidden: true, onclick: () => tell("back_button_pressed") },
    "‹ Back",
  );
  const bar = element(
    "div",
    { className: "bar" },
    back,
    element("button", { onclick: close }, "Close"),
  );
  const sheet = element("dialog", { id: "app" }, bar, frame);
  const listening = new AbortController(),
    { signal } = listening;

  addEventListener(
    "message",
    ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      const { eventType, eventData } = JSON.parse(data);
      if (eventType === "web_app_setup_back_button") back.hidden = !eventData.is_visible;
      if (eventType === "web_app_setup_closing_behavior") asksFirst = eventData.need_confirmation;
      if (eventType === "web_app_request_viewport") tellHeight();
      if (eventType === "web_app_ready") frame.focus();
    },
    { signal },
  );
  addEventListener("resize", tellHeight, { signal });
  darkness.addEventListener("change", () => tell("theme_changed", { theme_params: theme() }), {
    signal,
  });
  sheet.onclose = () => {
    listening.abort();
    sheet.remove();
  };
  document.body.append(sheet);
  sheet.showModal();
}
