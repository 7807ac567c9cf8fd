"""Gives a command the options in `cardgen.toml` that its command line leaves out."""

import os
import re
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

import typer
from typer.core import TyperCommand

from cardgen.cli.messages import print_diagnostics
from cardgen.cli.terminal import Terminal
from cardgen.files.access import shown
from cardgen.loading.settings import Setting, read_settings
from cardgen.model.diagnostics import Fault, Position, UsageError, error, quote, suggest
from cardgen.model.values import fold

_FOLDER_OPTIONS = ("--output", "--allow")
_RIVALS = {"--duplex", "--fold", "--labels"}  # choosing one sets aside a setting for another


class CommandWithSettings(TyperCommand):
    saved: Mapping[str, Setting] = {}  # the options that this run took from a file, by flag

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        if {"-h", "--help"} & set(args):
            return super().parse_args(ctx, args)
        commands = {name: _options(each) for name, each in ctx.parent.command.commands.items()}
        try:
            settings = read_settings()
        except Fault as fault:
            print_diagnostics(Terminal(stderr=True), [fault.at(Position("cardgen.toml"))])
            raise typer.Exit(2) from None
        chosen: dict[str, tuple[Setting, list[str]]] = {}
        for setting in settings:
            option = _option_for(setting, commands, str(self.name))
            if option and not _is_typed(option, args):
                flag = _flag(option)
                if flag in _RIVALS:
                    chosen = {key: each for key, each in chosen.items() if key not in _RIVALS}
                chosen[flag] = setting, _arguments(setting, option)
        self.saved = {flag: setting for flag, (setting, _) in chosen.items()}
        added = [argument for _, arguments in chosen.values() for argument in arguments]
        try:
            return super().parse_args(ctx, [*added, *args])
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

    def _point_at(self, message: str) -> None:
        """Say where an option came from, when a message names one that the user did not type."""
        for flag in dict.fromkeys(re.findall(r"--[\w-]+", message)):
            if flag in self.saved:
                _report(self.saved[flag], f"{flag} comes from this setting")


def _options(command: Any) -> dict[str, Any]:
    """A command's options, by each of their long names, folded."""
    return {
        fold(flag): option
        for option in command.params
        for flag in (*option.opts, *option.secondary_opts)
        if flag.startswith("--")
    }


def _flag(option: Any) -> str:
    return str(max(option.opts, key=len))


def _option_for(setting: Setting, commands: Mapping[str, Mapping[str, Any]], name: str) -> Any:
    """The option that a setting sets in this command, if any. It must be one of some command's."""
    if setting.command is not None and setting.command not in commands:
        hint = suggest(setting.command, commands)
        raise _refusal(setting, f"there is no command {quote(setting.command)}", hint)
    scope = [commands[setting.command]] if setting.command else commands.values()
    key = fold(setting.key).replace("language", "lang")
    if not any(key in options for options in scope):
        known = (_flag(option)[2:] for options in scope for option in options.values())
        hint = suggest(setting.key, dict.fromkeys(known), most=40)
        raise _refusal(setting, f"there is no option {quote(setting.key)}", hint)
    return commands[name].get(key) if setting.command in (None, name) else None


def _is_typed(option: Any, args: Sequence[str]) -> bool:
    flags = {*option.opts, *option.secondary_opts}
    flags |= _RIVALS if flags & _RIVALS else set()
    typed = args[: args.index("--")] if "--" in args else args
    return any(
        (each.partition("=")[0] if each[:2] == "--" else each[:2]) in flags for each in typed
    )


def _arguments(setting: Setting, option: Any) -> list[str]:
    value, flag = setting.value, _flag(option)
    if option.is_flag:
        if not isinstance(value, bool):
            raise _refusal(setting, f"{quote(setting.key)} is true or false, with no quotes")
        is_opposite = any(fold(each) == fold(setting.key) for each in option.secondary_opts)
        return [flag] if value != is_opposite else list(option.secondary_opts[:1])
    if value is False:  # undoes the same setting in the user's own file
        return []
    values = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str | int | float) and each is not True for each in values):
        raise _refusal(setting, f"{quote(setting.key)} takes text in quotes, or a number")
    texts = list(map(str, values)) if option.multiple else [",".join(map(str, values))]
    return [f"{flag}={_from_folder(text, flag, setting)}" for text in texts]


def _from_folder(text: str, flag: str, setting: Setting) -> str:
    """A path starts at the file's folder, and only the user's own file may lead out of that."""
    is_stock_file = flag == "--labels" and text.lower().endswith((".yaml", ".yml"))
    if flag not in _FOLDER_OPTIONS and not is_stock_file:
        return text
    if "\0" in text:
        raise _refusal(setting, f"{quote(text)} is not a path")
    path = setting.folder / os.path.expanduser(text)  # noqa: PTH111 (Path's raises on ~nobody)
    inside = Path(os.path.realpath(path)).is_relative_to(setting.folder.resolve())
    if not inside and not setting.is_users_own:
        hint = f"type {flag} on the command line, or set it in your own cardgen.toml"
        raise _refusal(setting, f"{quote(text)} is outside the folder of this file", hint)
    return shown(path)


def _refusal(setting: Setting, message: str, hint: str | None = None) -> typer.Exit:
    _report(setting, message, hint)
    return typer.Exit(2)


def _report(setting: Setting, message: str, hint: str | None = None) -> None:
    fault = error("bad-setting", message, hint=hint).at(setting.position)
    print_diagnostics(Terminal(stderr=True), [replace(fault, source=setting.source)])
