// In the page's language, and in the browser's own variety of it, such as en-US.
function spellDates(el) {
  for (const time of el.querySelectorAll("time[lang]")) {
    const local = navigator.languages.find((tag) => tag.split("-")[0] === time.lang);
    const day = { weekday: "short", day: "numeric", month: "short", year: "numeric" };
    const hasHour = time.dateTime.includes("T");
    const style = hasHour ? { ...day, hour: "numeric", minute: "2-digit" } : day;
    // The classroom's clock, whatever the browser's time zone.
    const when = new Date(`${time.dateTime}${hasHour ? "Z" : ""}`);
    time.textContent = when.toLocaleString(local ?? time.lang, { ...style, timeZone: "UTC" });
  }
}

export default {
  render({ model, el }) {
    const buttons = () => [...el.querySelectorAll("[data-press]")];
    const show = () => {
      const focused = document.activeElement;
      const place = buttons().indexOf(focused);
      el.innerHTML = model.get("html");
      spellDates(el);
      if (model.get("live")) el.ariaLive = "polite";
      if (place < 0) return;
      // Keep the keyboard's place. In a question it is the safe answer, in case a key repeats.
      const now = buttons();
      const same = (button) => button.dataset.press === focused.dataset.press;
      const next =
        el.querySelector(".kit-ask :is(input, button)") ??
        [now[place], ...now].find((button) => button && same(button)) ??
        now[Math.min(place, now.length - 1)];
      next?.focus({ preventScroll: true });
    };
    el.classList.add("kit-html");
    let lastPress;
    el.addEventListener("click", (event) => {
      const button = event.target.closest("[data-press]:not(select)");
      // By the second click of a double click, another button may be under the pointer.
      const isStray = event.detail > 1 && button?.dataset.press !== lastPress;
      if (isStray) return event.preventDefault();
      lastPress = button?.dataset.press;
      if (button) model.send({ press: JSON.parse(button.dataset.press) });
    });
    el.addEventListener("change", ({ target }) => {
      if (!target.matches("select[data-press]")) return;
      model.send({ press: [...JSON.parse(target.dataset.press), target.value] });
    });
    // The text goes with the press, so that the last letters typed cannot arrive after it.
    const submit = (form) => {
      const field = form.querySelector("input, textarea");
      field.dataset.sent = field.value;
      model.send({ press: [form.dataset.action, field.value] });
    };
    el.addEventListener("submit", (event) => {
      event.preventDefault();
      submit(event.target);
    });
    // A long text is too much to lose, so leaving its form sends it too.
    el.addEventListener("focusout", ({ target, relatedTarget }) => {
      const hasLeft = target.matches("form textarea") && !target.form.contains(relatedTarget);
      if (hasLeft && target.value !== (target.dataset.sent ?? target.defaultValue)) submit(target.form);
    });
    model.on("change:html", show);
    show();
    return () => model.off("change:html", show);
  },
};
