"""The entry point: reads the command line and starts what it asks for."""

import gc
import sys

from tkgames import assets, i18n


def main(argv: list[str] | None = None) -> int:
    words = sys.argv[1:] if argv is None else argv
    try:
        if not words:  # a double click: leave the parser's import out of the start-up time
            gc.disable()  # collecting garbage only slows the start; `App.run` enables it again
            from tkgames.app import open_window

            return open_window()
        return _run(words)
    except assets.AssetError as error:
        from tkgames.problems import explain_missing

        print(f"tkgames: {explain_missing(error)}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130


def _run(words: list[str]) -> int:
    from tkgames.commands import arguments, console, run_without_window

    console.prepare_streams()
    try:
        i18n.use_language(arguments.language_in(words) or i18n.system_language())
        given = arguments.parse(words)
        if given.command == "self-test":
            return _self_test(given.report, given.lang)
        if given.command not in (None, "play", "join"):
            return run_without_window(given)
    except arguments.UsageError as error:
        print(f"tkgames: {error}", file=sys.stderr)
        return 2

    from tkgames.app import Wish, open_window

    return open_window(Wish(*(getattr(given, field, None) for field in Wish._fields)))


def _self_test(report: str | None, language: str | None) -> int:
    from tkgames.commands.arguments import UsageError
    from tkgames.self_test import self_test

    try:
        return self_test(report, language)
    except OSError as error:
        raise UsageError(i18n._("The file cannot be written: {why}", why=error)) from error
