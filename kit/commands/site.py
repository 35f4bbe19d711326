"""`kit123 site`: build the static site, and serve it to try."""

from argparse import Namespace

from kit.commands import CommandError, Commands, add_language, add_serving, path_argument


def add(commands: Commands) -> None:
    command = commands.add_parser("site", help="build a site that needs no server but a static one")
    command.add_argument(
        "folder", type=path_argument, help="a new or empty folder, or an earlier site"
    )
    command.add_argument(
        "--serve", action="store_true", help="then serve it, to this computer alone, until Ctrl+C"
    )
    add_serving(command, 8000)
    add_language(command, "English; this is for messages, and the site has every language")
    command.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from kit.launch.site.building import build
    from kit.launch.site.programs import SiteError
    from kit.launch.site.serving import serve

    folder = options.folder.resolve()
    try:
        build(folder)
        if options.serve:
            serve(folder, options.port, browser=options.browser)
    except SiteError as error:
        raise CommandError(error) from None
