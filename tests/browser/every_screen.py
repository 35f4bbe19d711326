"""Takes boards through every game, quiz and puzzle. It runs in Pyodide, on the cut library.

`main` returns each problem that a board showed, and each module that was not found.
"""

import json
import sys

FAULTS = []


class LastFinder:
    """Is asked only for what no other finder has, so it sees an import whose error is caught."""

    @staticmethod
    def find_spec(name, path, target=None):
        FAULTS.append(f"missing {name}")


async def visit(link, languages):
    from kit.board.board import Board
    from kit.board.clock import Clock

    due, saved = {}, []

    class HeldClock(Clock):
        def set(self, name, seconds, callback):
            due[name] = callback

        def cancel(self, *names):
            for name in names or tuple(due):
                due.pop(name, None)

    def hear(message):
        message = json.loads(json.dumps(message))
        if problem := message.get("changes", {}).get("problem"):
            FAULTS.append(problem["sentence"])
        saved.extend([message["game"]] if message["type"] == "save" else [])

    def opened(**facts):
        board = Board(hear, clock=HeldClock)
        board.receive({"type": "size", "width": 800, "height": 600, "ratio": 1} | facts)
        return board

    board = opened(link=link, languages=languages)
    send = lambda kind, **content: board.receive({"type": kind, **content})  # noqa: E731

    async def play():
        table = board.screen
        for step in range(400):
            if table.state.over:
                break
            if table.activity.needs_thought():
                await table.activity.think()
            elif table.computer.has_the_turn:
                table.computer.tap()
            else:
                table.tap(table.activity.right_tap())
            if step < 4 or step % 40 == 0:  # drawing every step would take minutes
                send("key", key="ArrowRight")
        send("tap", at=[0.5, 0.5], seconds=1)

    await play()
    send("drag", start=[0.1, 0.1], at=[0.4, 0.1])
    send("drop", start=[0.1, 0.1], at=[0.4, 0.1], seconds=2, lasted=1)
    for name in ("undo", "say_again", "grown_ups", "grown_ups"):
        send("command", name=name)
    for callback in list(due.values()):
        callback()
    opened(kept=saved[-1]).close()
    for way in set(board._flow.ways_out()) & {"quiz", "puzzles"}:
        for _ in range(2):
            send("command", name=way)
        send("key", key="Enter")
    send("option", name="whiteboard", value=True)
    board.close()


async def main():
    from kit.board.board import Board
    from kit.families import game_ids
    from kit.words import LANGUAGES

    # Not before, since the standard library tries some modules of other systems as it loads.
    sys.meta_path.append(LastFinder)
    for number, game in enumerate(game_ids()):
        language = LANGUAGES[number % len(LANGUAGES)]
        await visit(f"?game={game}&seed=1&against=computer&level=2&rows=1", [language])
    # A misspelt link and an error are told in full.
    told = []
    board = Board(told.append)
    board.receive({"type": "size", "width": 800, "height": 600, "ratio": 1, "link": "?gaem=1"})
    board.receive({"type": "nonsense"})
    board.close()
    if not all(word in json.dumps(told) for word in ("gaem", "Traceback")):
        FAULTS.append("a problem was not told")
    return json.dumps(FAULTS)
