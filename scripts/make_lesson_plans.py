"""Write lesson_plans/ afresh, after a change to kit/course/text/, the rules or the artwork."""

from pathlib import Path

from kit.course import markdown_files

FOLDER = Path(__file__).parent.parent / "lesson_plans"

if __name__ == "__main__":
    for name, text in markdown_files.files().items():
        (FOLDER / name).parent.mkdir(parents=True, exist_ok=True)
        (FOLDER / name).write_text(text, encoding="utf-8", newline="\n")
