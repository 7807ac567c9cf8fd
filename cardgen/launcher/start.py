"""Starts the app, or shows the one that runs."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.launcher.running import hand_over, other_app, record

if TYPE_CHECKING:
    from cardgen.launcher.app import Settings


def start(
    path: Path | None, port: int | None, settings: "Settings", show: Callable[[str, bool], None]
) -> None:
    """`show` gets the page's address, and whether this process serves it."""
    path = path and path.absolute()
    with other_app() as address:
        if address:
            show(hand_over(address, path) if path else address, False)
            return
        # Imported late, so that a second start does not wait for the editor.
        from cardgen.launcher.app import App
        from cardgen.launcher.routes import app_routes
        from cardgen.preview.server import serving

        app = App(settings, path)
        with app.listen(port) as listener, serving(app_routes(app), listener) as home:
            key, page = f"#key={app.secret}", app.editor.place.page

            def on_ready() -> None:
                record(home + key)
                show(home.removesuffix("/") + page + key, True)

            app.work(on_ready)
