// Goes on to the page in the visitor's language, and on the paper that her country uses.

const ON_LETTER = ["US", "CA", "MX", "PR", "CL", "CO", "CR", "GT", "NI", "PA", "PH", "SV", "VE"];
const link = new URLSearchParams(location.search);
const language = [link.get("language"), recall().options?.language, ...navigator.languages, "en"]
  .map((tag) => String(tag).toLowerCase().split("-")[0])
  .find((code) => languages.includes(code));
const size = ON_LETTER.includes(navigator.language.split("-").pop()) ? "letter" : "a4";
location.replace(`${language}/${size}/index.html`);
