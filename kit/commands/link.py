"""`kit123 link`: print links to share, and write a hand-out."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from kit.commands import CommandError, Commands, add_language, path_argument
from kit.files import write_whole
from kit.words import say


def add(commands: Commands) -> None:
    command = commands.add_parser("link", help="print links to share, and write a QR hand-out")
    command.add_argument("address", metavar="URL", help="the kit's public git repository")
    where = command.add_mutually_exclusive_group()
    where.add_argument(
        "--ref", help="a branch, tag or commit (default: the one in URL, or the default branch)"
    )
    where.add_argument(
        "--site",
        action="store_true",
        help="URL is a site that the site command built, not Binder's",
    )
    command.add_argument(
        "--game", type=_game, help="1 to 9, checkers or tic-tac-toe (default: the picture menu)"
    )
    add_language(command, "each browser's own, with an English hand-out")
    command.add_argument("--paper", type=str.lower, choices=("a4", "letter"), default="a4")
    command.add_argument(
        "--out",
        type=_pdf,
        default=Path("123-kit-hand-out.pdf"),
        metavar="FILE",
        help="where to write the hand-out (default: %(default)s)",
    )
    command.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from kit.launch import links
    from kit.launch.links.repositories import repository
    from kit.paper.addresses import LinkError
    from kit.paper.hand_out import hand_out

    asked = links.LinkOptions(options.game, options.language)
    try:
        if options.site:
            play, others = links.site_play(options.address, asked), {}
        else:
            source = repository(options.address, options.ref)
            play = links.binder_play(source, asked)
            others = {"link.lab": links.binder_lab(source, asked), "link.badge": links.badge(play)}
    except LinkError as error:
        raise CommandError(error) from None
    sheet = hand_out(play, options.game, options.paper, on_binder=not options.site)
    options.out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(options.out, sheet)
    for key, text in {"link.play": play, **others}.items():
        print(say(key), text, "", sep="\n")
    print(say("link.written", file=options.out))


def _game(text: str) -> int | str:
    from kit import rules

    try:
        game: int | str = rules.game(text).id
    except ValueError as error:
        raise ArgumentTypeError(error) from None
    return game


def _pdf(text: str) -> Path:
    if not text.lower().endswith(".pdf"):
        raise ArgumentTypeError(f"the hand-out's name must end in .pdf, unlike {text!r}")
    return path_argument(text)
