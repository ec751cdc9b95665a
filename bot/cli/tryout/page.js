// Added to simcord's page, so that it behaves as a Discord channel does.
{
  const timeline = document.getElementById("channel-timeline");
  const messages = document.getElementById("channel-message-list");
  const composer = document.getElementById("channel-composer");
  const box = () => document.getElementById("channel-composer-input");
  document.title = "opend6-bot";

  // A new message comes into view, and stays there while its pictures load, until the reader scrolls.
  let newest;
  let following = true;
  const follow = () => {
    if (following) timeline.scrollTop = timeline.scrollHeight;
  };
  new MutationObserver(() => {
    const last = messages.lastElementChild?.dataset.messageId;
    if (last !== newest) {
      if (newest === undefined) box()?.focus();
      newest = last;
      following = true;
      follow();
    }
  }).observe(messages, { childList: true });
  const resizing = new ResizeObserver(() => requestAnimationFrame(follow));
  resizing.observe(messages);
  resizing.observe(timeline);
  for (const type of ["wheel", "touchmove", "pointerdown", "keydown"]) {
    timeline.addEventListener(type, () => (following = false), { passive: true });
  }

  // The part of the address after its # is the key to this channel.
  const key = { "X-Simcord-Capability": location.hash.slice(1) || "none" };
  fetch("/preview.css", { headers: key }).then(({ status }) => {
    if (status !== 401) return;
    const advice = document.createElement("p");
    advice.className = "wrong-address";
    advice.textContent = "This address is cut short or out of date. Open the one in your terminal, with its part after the #.";
    document.body.replaceChildren(advice);
  });

  // A line leaves the box at once, and waits its turn while an earlier one is being answered.
  const send = document.getElementById("send-message");
  const waiting = [];
  const setText = (text) => {
    box().value = text;
    box().dispatchEvent(new Event("input", { bubbles: true }));
  };
  const sendNext = () => {
    if (!waiting.length) return;
    if (!send.disabled && holdsPlainText()) {
      const { value, selectionStart, selectionEnd } = box();
      box().value = waiting.shift();
      composer.requestSubmit();
      setText(value);
      box().setSelectionRange(selectionStart, selectionEnd);
    }
    setTimeout(sendNext, 50);
  };
  const takeLine = (event) => {
    event.preventDefault();
    event.stopImmediatePropagation();
    box().dispatchEvent(new KeyboardEvent("keydown", { key: "Escape" }));
    if (!box().value.trim()) return;
    waiting.push(box().value);
    setText("");
    if (waiting.length === 1) sendNext();
  };
  const holdsPlainText = () => box() instanceof HTMLTextAreaElement && box().dataset.commandMode !== "true";
  send.addEventListener("click", (event) => holdsPlainText() && takeLine(event), true);

  // Enter sends what was typed, unless the arrow keys have picked a command from the list.
  let picked = false;
  composer.addEventListener("input", () => (picked = false), true);
  composer.addEventListener(
    "keydown",
    (event) => {
      picked ||= event.key === "ArrowDown" || event.key === "ArrowUp";
      const isEnter = event.key === "Enter" && !(picked || event.shiftKey || event.isComposing);
      if (isEnter && event.target === box() && holdsPlainText()) takeLine(event);
    },
    true,
  );
}
