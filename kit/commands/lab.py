"""`kit123 lab`: opens the notebooks in JupyterLab."""

from argparse import Namespace

from kit.commands import Commands, add_language, add_serving, path_argument


def add(commands: Commands) -> None:
    command = commands.add_parser("lab", help="open the graded notebooks in JupyterLab")
    command.add_argument(
        "folder",
        nargs="?",
        type=path_argument,
        default="~/123-kit",
        help="where your copies of the notebooks and lessons are kept (default: %(default)s)",
    )
    add_serving(command, 8888)
    add_language(command)
    command.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from kit.launch import lab

    lab.serve(options.folder.resolve(), options.port, open_browser=options.browser)
