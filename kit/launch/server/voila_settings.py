"""What Voilà's pages have in common on every server."""

from pathlib import Path

TEMPLATE = Path(__file__).with_name("template")
#: Voilà loads 900 kB of MathJax into every page, unless it is given another to load.
NO_MATHJAX = {
    "fullMathjaxUrl": "data:text/javascript,MathJax={Hub:"
    "{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//",
    "mathjaxConfig": "none",
}
