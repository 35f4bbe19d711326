"""`kit123 print`: writes the paper set and the lesson plans as PDFs."""

from argparse import Namespace

from kit.commands import CommandError, Commands, add_class, add_language, add_paper, path_argument
from kit.words import say, use_language


def add(commands: Commands) -> None:
    command = commands.add_parser("print", help="write the paper sets and lesson plans as PDFs")
    command.add_argument("folder", type=path_argument)
    add_paper(command)
    add_class(command, "whose names to print (default: the class that was used last)")
    command.add_argument(
        "--lessons",
        type=path_argument,
        metavar="FOLDER",
        help="print your edited lessons, such as those that lab puts in ~/123-kit/lessons",
    )
    add_language(command, "that of the lessons in --lessons, or else English")
    command.set_defaults(run=_run)


def _run(options: Namespace) -> None:
    from kit.paper.plans.languages import languages_in

    found = languages_in(options.lessons) if options.lessons and not options.language else []
    with use_language(found[0] if found else None):
        _print(options)


def _print(options: Namespace) -> None:
    from kit import paper
    from kit.classroom.records import Records, RecordsError

    try:
        records = Records()
        if options.class_name:
            records = records.of(records.classes.named(options.class_name).id)
        printed = paper.write(options.folder, options.paper, records.children(), options.lessons)
    except (RecordsError, paper.PaperError) as error:
        raise CommandError(error) from None
    print(say("launch.printed", n=len(printed.files), folder=options.folder))
    for warning in printed.warnings:
        print(warning)
