"""The `tts` target: a saved object for Tabletop Simulator."""

import os
import re
from functools import partial
from urllib.parse import quote as escaped

from cardgen.files.access import shown
from cardgen.formats.tts.saved_object import plan_saved_object
from cardgen.pipeline.export.set_export import Export, Files
from cardgen.pipeline.export.table_things import table_things
from cardgen.pipeline.rendered_sets import marked_backs


def files(export: Export) -> Files:
    card_set, options = export.rendered.card_set, export.options
    export.faults += marked_backs(export.rendered)
    if options.zip and not options.base_url:
        path = shown(card_set.source.path)
        named = f'"{path}"' if " " in path else path
        export.warn(
            "no-web-address",
            f"the saved object in `{export.folder}.zip` cannot find its images on another computer",
            "put the output folder on the web, and give its address: "
            f"`cardgen export {named} --to tts --zip --base-url https://example.com/cards`; "
            "or have each player follow the zip's README.txt",
        )
    name, url = card_set.source.name, partial(_url, export)
    things = table_things(export)
    plan = plan_saved_object(export.pieces, name, card_set.title, options.dpi, url, things)
    return export.draw(plan)


def _url(export: Export, name: str) -> str:
    path = f"{export.rendered.card_set.source.name}/{export.folder}/{name}"
    if export.options.base_url:
        return f"{export.options.base_url}/{escaped(os.fsencode(path))}"
    # The game writes a local path as it is, so only what would end or change it is escaped.
    local = (export.output.resolve() / path).as_posix().removeprefix("/")
    return "file:///" + re.sub("[%#?]", lambda match: escaped(match[0]), local)
