// The page: who is speaking, in which chat, and what they are composing.

import { openApp } from "./frame.js";
import { asTyped, element, renderMessage, summary } from "./render.js";

/** @returns {any} */
const $ = (id) => document.getElementById(id);
/** @type {{user: number | null, inGroup: boolean}} */
const view = { user: null, inGroup: false };
/** @type {any} The server's latest state. */
let world = null;
/** @type {{replyTo?: any, editing?: any, file?: File}} */
let draft = {};
let drawn = new Map(); // Keeping unchanged messages stops their pictures from flickering.
let toastTimer;

const chat = () =>
  world.chats.find((one) => (view.inGroup ? one.type !== "private" : one.id === view.user));

async function act(action, fields) {
  const body = new FormData();
  for (const [name, value] of Object.entries({ user: view.user, chat: chat().id, ...fields })) {
    if (value !== undefined) body.append(name, value);
  }
  try {
    const answer = await (await fetch(`/page/${action}`, { method: "POST", body })).json();
    if (!answer.ok) toast(answer.description);
    return answer;
  } catch {
    toast("That did not go through. Is the playground running, and the file under 50 MB?");
    return { ok: false };
  }
}

function toast(text) {
  Object.assign($("toast"), { textContent: text, hidden: false });
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => ($("toast").hidden = true), 4000);
}

const actions = {
  say: (text) => act("say", { text }),
  openPrivately: (parameter) => {
    changeView({ inGroup: false });
    actions.say(`/start ${parameter}`);
  },
  reply: (message) => setDraft({ replyTo: message, file: draft.file }),
  edit: (message) => {
    setDraft({ editing: message });
    setText(asTyped(message));
  },
  async press(message, button) {
    if (button.web_app) {
      const { ok, init_data } = await act("launch", {});
      return ok && openApp(button.web_app.url, init_data);
    }
    if (button.copy_text) {
      await navigator.clipboard.writeText(button.copy_text.text);
      return toast("Copied");
    }
    const answer = await act("press", { message: message.message_id, data: button.callback_data });
    if (answer.text) (answer.alert ? alert : toast)(answer.text);
  },
};

function render() {
  const here = chat();
  $("title").textContent = here.title ?? world.bot.first_name;
  $("subtitle").textContent = view.inGroup
    ? `${world.users[0].first_name} is admin`
    : `@${world.bot.username}`;
  $("private").ariaPressed = String(!view.inGroup);
  $("group").ariaPressed = String(view.inGroup);
  $("privacy-switch").hidden = !view.inGroup;
  $("privacy").checked = world.privacy;
  $("welcome").hidden = here.messages.length > 0;
  renderMessages(here.messages);
}

function renderMessages(messages) {
  const scroller = $("scroller"),
    list = $("messages"),
    before = drawn;
  const wasAtEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  drawn = new Map(
    messages.map((message) => {
      const key = JSON.stringify([message, view]);
      return [key, before.get(key) ?? renderMessage(message, view, actions)];
    }),
  );
  for (const [key, node] of before) if (!drawn.has(key)) node.remove();
  [...drawn.values()].forEach((node, index) => {
    if (list.children[index] !== node) list.insertBefore(node, list.children[index] ?? null);
  });
  const last = [...drawn.keys()].at(-1);
  if (wasAtEnd || !before.has(last)) scroller.scrollTop = scroller.scrollHeight;
}

function renderOnce() {
  view.user = world.users[0].id;
  $("user").append(...world.users.map((user) => new Option(user.first_name, user.id)));
  $("examples").append(
    ...["/start", ...world.examples].map((text) =>
      element("button", { onclick: () => actions.say(text) }, text),
    ),
  );
}

function setDraft(next) {
  if (draft.editing) setText("");
  draft = next;
  const notes = [
    draft.editing && `Editing: ${summary(draft.editing)}`,
    draft.file && `File: ${draft.file.name}`,
    draft.replyTo && `Reply to ${draft.replyTo.from.first_name}`,
  ].filter(Boolean);
  $("context-text").textContent = notes.join(" · ");
  $("context").hidden = !notes.length;
  if (notes.length) $("text").focus();
}

function setText(text) {
  $("text").value = text;
  onTyping();
}

function onTyping() {
  const box = $("text");
  box.style.height = "auto";
  box.style.height = `${box.scrollHeight + 2}px`;
  const query = inlineQuery();
  if (query !== undefined) return offerInline(query);
  const entries = box.value
    ? world.menus[chat().id].filter((entry) => `/${entry.command}`.startsWith(box.value))
    : [];
  $("menu").hidden = !entries.length;
  $("menu").replaceChildren(
    ...entries.map(({ command, description }) =>
      element(
        "li",
        {},
        element(
          "button",
          {
            onclick: () => {
              setText(`/${command} `);
              box.focus();
            },
          },
          element("b", {}, `/${command}`),
          description,
        ),
      ),
    ),
  );
}

function inlineQuery() {
  const text = $("text").value,
    opening = `@${world.bot.username} `;
  return text.toLowerCase().startsWith(opening) ? text.slice(opening.length) : undefined;
}

async function offerInline(text) {
  const { results = [], button } = await act("query", { text });
  if (inlineQuery() !== text) return;
  const entry = (title, description, action) =>
    element(
      "li",
      {},
      element(
        "button",
        {
          onclick: () => {
            setText("");
            action();
          },
        },
        element("b", {}, title),
        description,
      ),
    );
  const entries = results.map((one) =>
    entry(one.title, one.description, () => act("choose", { result: one.id })),
  );
  if (button)
    entries.unshift(entry(button.text, "", () => actions.openPrivately(button.start_parameter)));
  $("menu").hidden = !entries.length;
  $("menu").replaceChildren(...entries);
}

async function submit(event) {
  event.preventDefault();
  const text = $("text").value,
    sent = draft;
  if (!text.trim() && !sent.file) return;
  setDraft({});
  setText("");
  const answer = await (sent.editing
    ? act("edit", { message: sent.editing.message_id, text })
    : act("say", { text, reply_to: sent.replyTo?.message_id, file: sent.file }));
  if (!answer.ok) {
    setDraft(sent);
    setText(text);
  }
}

function changeView(change) {
  Object.assign(view, change);
  setDraft({});
  render();
}

$("private").onclick = () => changeView({ inGroup: false });
$("group").onclick = () => changeView({ inGroup: true });
$("user").onchange = (event) => changeView({ user: Number(event.target.value) });
$("privacy").onchange = (event) => act("privacy", { on: event.target.checked });
$("context-close").onclick = () => setDraft({});
$("attach").onclick = () => $("file").click();
$("file").onchange = (event) => {
  setDraft({ replyTo: draft.replyTo, file: event.target.files[0] });
  event.target.value = "";
};
$("composer").onsubmit = submit;
$("text").oninput = onTyping;
$("text").onkeydown = (event) => {
  const hasKeyboard = matchMedia("(pointer: fine)").matches;
  if (event.key === "Enter" && hasKeyboard && !event.shiftKey && !event.isComposing) submit(event);
};

const stream = new EventSource("/page/state");
stream.onerror = () => ($("subtitle").textContent = "connecting…");
stream.onmessage = (event) => {
  world = JSON.parse(event.data);
  if (view.user === null) renderOnce();
  render();
};
