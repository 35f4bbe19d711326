// The choice of language. It follows the boards' storage.js, so that the two agree.

function render({ model, el }) {
  const select = document.createElement("select");
  for (const language of model.get("languages")) {
    select.add(Object.assign(new Option(ownName(language), language), { lang: language }));
  }
  select.onchange = () => {
    remember({ options: { language: select.value } });
    model.send({ chosen: select.value });
  };
  el.classList.add("kit-language");
  el.append(select);

  let waiting = 0;
  const show = () => {
    const language = model.get("language");
    const page = el.closest(".kit-teacher");
    select.value = language;
    select.ariaLabel = model.get("label");
    clearTimeout(waiting);
    if (page) page.lang = language;
    else waiting = setTimeout(show, 15); // a view is made before it is put on the page
    if (document.body.dataset.voila) document.documentElement.lang = language;
  };
  model.on("change", show);
  show();

  const { format, options } = recall();
  const stored = format === STORAGE_FORMAT ? options?.language : null;
  model.send({ preferred: [stored, ...navigator.languages] });
  return () => {
    clearTimeout(waiting);
    model.off("change", show);
  };
}

export default { render };
