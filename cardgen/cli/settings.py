"""Makes the settings in `cardgen.toml` a command's defaults, through Click's `default_map`."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

import typer
from typer.core import TyperCommand

from cardgen.cli.terminal import Terminal, print_diagnostics
from cardgen.loading.settings import Setting, read_settings
from cardgen.model.diagnostics import UsageError, quote, suggest
from cardgen.model.written.values import fold

_RIVALS = ("duplex", "fold", "labels")  # choosing one sets aside a setting for another
# A page's downloads are those of `build` and `export`, so it takes these from their tables.
_PAGES = ("preview", "edit")
_LENT = {
    "build": {
        "paper",
        "bleed",
        "offset",
        "crop_marks",
        "cut_lines",
        "low_ink",
        "language",
        *_RIVALS,
    },
    "export": {"dpi", "base_url"},
}


class CommandWithSettings(TyperCommand):
    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        self._used: dict[str, Setting] = {}  # by flag
        commands = {name: _options(each) for name, each in ctx.parent.command.commands.items()}
        try:
            settings = [] if {"-h", "--help"} & set(args) else read_settings()
            # Within each file, the command's own table comes last, and so wins.
            settings.sort(key=lambda each: (not each.is_users_own, each.command == self.name))
            found = ((_option_for(each, commands, str(self.name)), each) for each in settings)
            self._saved = [(option, setting) for option, setting in found if option]
            ctx.default_map = {
                option.name: partial(self._default, ctx, option) for option, _ in self._saved
            }
            return super().parse_args(ctx, args)
        except UsageError as problem:
            print_diagnostics(Terminal(stderr=True), problem.diagnostics)
            raise typer.Exit(2) from None
        except typer.BadParameter as problem:
            self._point_at(problem.format_message())
            raise

    def invoke(self, ctx: Any) -> Any:
        try:
            return super().invoke(ctx)
        except typer.Exit as end:
            if isinstance(end.__context__, UsageError):
                self._point_at(str(end.__context__))
            raise

    def _default(self, ctx: typer.Context, option: Any) -> object:
        """Click asks only for an option that was not typed, after it has read those that were."""
        rivals = _RIVALS if option.name in _RIVALS else (option.name,)
        untyped = [name for name in rivals if source(ctx, name) != "COMMANDLINE"]
        if any(ctx.params[name] is not False for name in rivals if name not in untyped):
            return option.default
        saved = [(each, setting) for each, setting in self._saved if each.name in untyped]
        # An overruled setting is checked too.
        values = {each.name: _value(each, setting) for each, setting in saved}
        # `false` undoes its own option, and so sets no rival aside.
        choosing = [pair for pair in saved if values[pair[0].name] not in (None, False)]
        last, setting = (choosing or saved)[-1]
        self._used[last.opts[0]] = setting
        return values[last.name] if last is option else option.default

    def _point_at(self, message: str) -> None:
        """Say where an option came from, when a message names one that the user did not type."""
        for flag in dict.fromkeys(re.findall(r"--[\w-]+", message)):
            if flag in self._used:
                note = self._used[flag].refusal(f"{flag} comes from this setting")
                print_diagnostics(Terminal(stderr=True), note.diagnostics)


def source(ctx: typer.Context, name: str) -> str | None:
    """Where an option's value came from. Typer keeps Click's `ParameterSource` private."""
    found = ctx.get_parameter_source(name)
    return found.name if found else None


def _options(command: Any) -> dict[str, Any]:
    """A command's options, by each of their long names, folded."""
    flags = ((flag, each) for each in command.params for flag in (*each.opts, *each.secondary_opts))
    return {fold(flag): option for flag, option in flags if flag.startswith("--")}


def _option_for(setting: Setting, commands: Mapping[str, Mapping[str, Any]], name: str) -> Any:
    """The option that a setting sets in this command, if any. It must be one of some command's."""
    if setting.command is not None and setting.command not in commands:
        hint = suggest(setting.command, commands)
        raise setting.refusal(f"there is no command {quote(setting.command)}", hint)
    scope = [commands[setting.command]] if setting.command else commands.values()
    key = fold(setting.key).replace("language", "lang")
    if not any(key in options for options in scope):
        known = (option.opts[0][2:] for options in scope for option in options.values())
        hint = suggest(setting.key, dict.fromkeys(known), most=40)
        raise setting.refusal(f"there is no option {quote(setting.key)}", hint)
    option = commands[name].get(key)
    is_lent = option and name in _PAGES and option.name in _LENT.get(setting.command or "", ())
    return option if is_lent or setting.command in (None, name) else None


def _value(option: Any, setting: Setting) -> object:
    if option.is_flag:
        return setting.switch() != (fold(setting.key) in map(fold, option.secondary_opts))
    if setting.value is False:  # undoes the same setting in the user's own file
        return option.default
    texts = setting.texts() if option.multiple else [",".join(setting.texts())]
    is_stock_file = option.name == "labels" and texts[0].lower().endswith((".yaml", ".yml"))
    if is_stock_file or option.name in ("output", "allow", "since", "model"):
        texts = [setting.path(text, option.opts[0]) for text in texts]
    return texts if option.multiple else texts[0]
