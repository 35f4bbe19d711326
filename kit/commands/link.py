"""`kit123 link`: print links to share, and write a hand-out."""

from argparse import ArgumentTypeError, Namespace
from pathlib import Path

from kit.commands import CommandError, Commands, add_language, path_argument
from kit.files import write_whole
from kit.words import say


def add(commands: Commands) -> None:
    command = commands.add_parser("link", help="print links to share, and write a QR hand-out")
    command.add_argument(
        "address",
        nargs="?",
        metavar="URL",
        help="the kit's public git repository (default: this clone's own remote)",
    )
    where = command.add_mutually_exclusive_group()
    where.add_argument(
        "--ref", help="a branch, tag or commit (default: the one in URL, or the default branch)"
    )
    where.add_argument(
        "--site",
        action="store_true",
        help="link to a site, not to Binder: the one at URL, or a GitHub repository's own",
    )
    command.add_argument(
        "--game",
        help="1 to 9, checkers, tic-tac-toe, or a file that the workshop saved "
        "(default: the picture menu)",
    )
    command.add_argument(
        "--positions",
        nargs="+",
        metavar="POSITION",
        help="make it a quiz of these tasks in that game, such as B:2:4:3",
    )
    command.add_argument("--name", default="", help="a name to show above that game or quiz")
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
    from kit import links
    from kit.links.repositories import own_remote, repository
    from kit.paper.hand_out import hand_out

    if options.game is None and (options.positions or options.name):
        raise CommandError(say("link.error.no_game"))
    try:
        game = None
        if options.game is not None:
            game = links.shared_game(options.game, options.positions, options.name)
        asked = links.LinkOptions(game and game.word, options.language)
        site, printed = options.address, {}
        if site is None or not options.site:
            source = repository(own_remote() if site is None else site, options.ref)
            site = links.site_of(source)
        if not options.site:
            play = links.binder_play(source, asked)
            lab = links.binder_lab(source, asked._replace(game=game and game.game.id))
            printed = {"link.play": play, "link.lab": lab, "link.badge": links.badge(play)}
            if site:
                printed["link.site.later"] = links.site_play(site, asked)
        elif site or options.address is not None:
            printed["link.play"] = links.site_play(site, asked)
        else:
            raise CommandError(say("link.error.no_site"))
        if site:
            printed["link.site.teacher"] = links.site_teacher(site, asked)
    except ValueError as error:
        raise CommandError(error) from None
    sheet = hand_out(printed["link.play"], game, options.paper, on_binder=not options.site)
    options.out.parent.mkdir(parents=True, exist_ok=True)
    write_whole(options.out, sheet)
    for key, text in printed.items():
        print(say(key), text, "", sep="\n")
    print(say("link.written", file=options.out))


def _pdf(text: str) -> Path:
    if not text.lower().endswith(".pdf"):
        raise ArgumentTypeError(f"the hand-out's name must end in .pdf, unlike {text!r}")
    return path_argument(text)
