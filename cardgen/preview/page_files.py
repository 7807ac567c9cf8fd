"""The files of the page, which the preview and the editor both serve."""

import re
from base64 import b64encode
from hashlib import sha256
from pathlib import Path

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, Response
from starlette.routing import Route

from cardgen.assets.emoji import stock_folder
from cardgen.assets.fonts import DISPLAY, SYMBOL, TEXT, bundled_font

PAGE = Path(__file__).parents[1] / "page"
# Windows takes these from its registry, where they can be wrong.
_MEDIA_TYPES = {
    ".css": "text/css", ".js": "text/javascript", ".mjs": "text/javascript", ".svg": "image/svg+xml"
}  # fmt: skip


def page_routes(command: str) -> list[Route]:
    """The page offers the Edit view unless the command is `preview`."""
    own = (path for path in PAGE.rglob("*") if path.suffix in _MEDIA_TYPES)
    files = {path.relative_to(PAGE).as_posix(): path for path in own} | {
        "display-bold.ttf": bundled_font(DISPLAY, bold=True),
        "text.ttf": bundled_font(TEXT),
        "text-bold.ttf": bundled_font(TEXT, bold=True),
        "symbols.ttf": bundled_font(SYMBOL),
        "stock.woff2": stock_folder().with_name("font") / "glyf_colr0.woff2",
    }
    index = _index().replace('data-command="preview"', f'data-command="{command}"')

    async def static(request: Request) -> Response:
        if path := files.get(request.path_params["name"]):
            return FileResponse(path, media_type=_MEDIA_TYPES.get(path.suffix))
        raise HTTPException(404)

    return [Route("/", lambda _: HTMLResponse(index)), Route("/static/{name:path}", static)]


def import_map_hash() -> str:
    """An import map must be inline, so the content security policy allows it by its hash."""
    [text] = re.findall(r'<script type="importmap">(.*?)</script>', _index(), re.DOTALL)
    return f"sha256-{b64encode(sha256(text.encode()).digest()).decode()}"


def _index() -> str:
    return (PAGE / "index.html").read_text(encoding="utf-8")
