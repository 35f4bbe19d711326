"""Write the table of options in docs/reference.md from their declarations."""

import json
import re
from pathlib import Path

from kit.table.options import OPTIONS

PAGE = Path(__file__).parent.parent / "docs" / "reference.md"
_HEADING = "| Option | Values (default first) | Effect | Remembered |\n|---|---|---|---|\n"


def with_table(page: str) -> str:
    rows = ""
    for name, option in OPTIONS.items():
        values = dict.fromkeys((option.default, *option.values))
        listed = ", ".join(f"`{json.dumps(v) if isinstance(v, str) else v}`" for v in values)
        waits = ". Once play has begun, it waits for the next game." * option.changes_rules
        remembered = "Yes" if option.remembered else "No"
        rows += f"| `{name}` | {listed} | {option.effect}{waits} | {remembered} |\n"
    return re.sub(r"^\| Option \|.*\n(\|.*\n)*", lambda _: _HEADING + rows, page, flags=re.M)


if __name__ == "__main__":
    PAGE.write_text(with_table(PAGE.read_text(encoding="utf-8")), encoding="utf-8")
