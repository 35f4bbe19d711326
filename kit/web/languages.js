// The name of a language, as its own speakers write it.

function ownName(language) {
  const name = new Intl.DisplayNames([language], { type: "language" }).of(language);
  return name[0].toUpperCase() + name.slice(1);
}
