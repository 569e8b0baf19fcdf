// A message as elements. Text only ever goes in as text nodes, never as markup.

const TAGS = {
  bold: "b",
  italic: "i",
  underline: "u",
  strikethrough: "s",
  code: "code",
  pre: "pre",
  blockquote: "blockquote",
};
const MARKS = {
  bold: "**",
  italic: "__",
  strikethrough: "~~",
  spoiler: "||",
  code: "`",
  pre: "```",
};

export function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.filter(Boolean));
  return made;
}

export const textOf = (message) => message.text ?? message.caption ?? "";
export const summary = (message) => textOf(message) || message.document?.file_name || "Picture";
const entitiesOf = (message) => message.entities ?? message.caption_entities ?? [];

// The text with its marks put back, as a client offers it for editing.
export function asTyped(message) {
  let text = textOf(message);
  for (const { type, offset, length } of entitiesOf(message)
    .filter((e) => MARKS[e.type])
    .reverse()) {
    const end = offset + length;
    text =
      text.slice(0, offset) + MARKS[type] + text.slice(offset, end) + MARKS[type] + text.slice(end);
  }
  return text;
}

export function renderMessage(message, view, actions) {
  const mine = message.from.id === view.user;
  const bubble = element(
    "div",
    { className: "bubble" },
    view.inGroup && !mine && element("div", { className: "sender" }, message.from.first_name),
    message.via_bot && element("div", { className: "sender" }, `via @${message.via_bot.username}`),
    message.reply_to_message && quote(message.reply_to_message),
    attachment(message),
    textOf(message) &&
      element(
        "div",
        { className: "text" },
        ...formatted(textOf(message), entitiesOf(message), actions),
      ),
    meta(message, mine, actions),
  );
  const rows = (message.reply_markup?.inline_keyboard ?? []).map((row) =>
    element("div", { className: "row" }, ...row.map((button) => key(button, message, actions))),
  );
  const className = `message ${mine ? "mine" : message.from.is_bot ? "bot" : ""}`;
  return element("li", { className, id: `message-${message.message_id}` }, bubble, ...rows);
}

// Entities are sorted and nest, and count UTF-16 units, as JavaScript does.
function formatted(text, entities, actions, start = 0, end = text.length) {
  const nodes = [];
  entities.forEach((entity, index) => {
    if (entity.offset < start || entity.offset >= end) return;
    const stop = Math.min(entity.offset + entity.length, end);
    const wrapper = wrapperOf(entity, text.slice(entity.offset, stop), actions);
    wrapper.append(...formatted(text, entities.slice(index + 1), actions, entity.offset, stop));
    nodes.push(text.slice(start, entity.offset), wrapper);
    const isBlock = ["PRE", "BLOCKQUOTE"].includes(wrapper.tagName);
    start = stop + Number(isBlock && text[stop] === "\n");
  });
  return [...nodes, text.slice(start, end)];
}

function wrapperOf(entity, text, actions) {
  switch (entity.type) {
    case "spoiler":
      return element("span", { className: "spoiler", onclick: reveal });
    case "expandable_blockquote":
      return element("blockquote", { className: "folded", onclick: reveal });
    case "text_link":
      return link(entity.url);
    case "bot_command":
      return element("a", {
        href: "#",
        onclick: () => {
          actions.say(text);
          return false;
        },
      });
    default:
      return element(TAGS[entity.type] ?? "span");
  }
}

const reveal = (event) => event.currentTarget.classList.add("revealed");

function link(url, ...children) {
  const safe = /^https?:/i.test(url) ? { href: url, target: "_blank", rel: "noreferrer" } : {};
  return element("a", safe, ...children);
}

function quote(replied) {
  const onclick = () => document.getElementById(`message-${replied.message_id}`)?.scrollIntoView();
  const hidden = entitiesOf(replied).some((entity) => entity.type === "spoiler");
  return element(
    "button",
    { className: "quote", onclick },
    element("b", {}, replied.from.first_name),
    element("span", {}, hidden ? "Spoiler" : summary(replied)),
  );
}

function attachment(message) {
  const picture = message.photo?.at(-1) ?? message.animation;
  if (picture) {
    return element("img", {
      className: `media ${message.has_media_spoiler ? "spoiler" : ""}`,
      onclick: reveal,
      src: `/page/file/${picture.file_id}`,
      width: picture.width,
      height: picture.height,
      alt: "Picture",
    });
  }
  const file = message.document;
  return (
    file &&
    element(
      "a",
      { className: "document", href: `/page/file/${file.file_id}`, download: file.file_name },
      `${file.file_name} (${Math.ceil(file.file_size / 1024)} KB)`,
    )
  );
}

function meta(message, mine, actions) {
  const time = new Date(message.date * 1000).toLocaleTimeString([], { timeStyle: "short" });
  return element(
    "div",
    { className: "meta" },
    message.reaction && element("span", { className: "reaction" }, message.reaction),
    message.unseen && element("i", { title: "Privacy mode is on" }, "not shown to the bot"),
    element("button", { onclick: () => actions.reply(message) }, "Reply"),
    mine && !message.via_bot && element("button", { onclick: () => actions.edit(message) }, "Edit"),
    element("time", {}, `${message.edit_date ? "edited " : ""}${time}`),
  );
}

function key(button, message, actions) {
  const start = button.url?.match(/^https:\/\/t\.me\/\w+\?start=([\w-]+)$/);
  if (start)
    return element(
      "button",
      { onclick: () => actions.openPrivately(start[1]) },
      `${button.text} ↗`,
    );
  if (button.url) return link(button.url, button.text);
  const made = element("button", { className: button.style ?? "" }, button.text);
  made.onclick = async () => {
    made.ariaBusy = "true";
    await actions.press(message, button);
    made.ariaBusy = "false";
  };
  return made;
}
