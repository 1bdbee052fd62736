"""What `workers/worker.js` calls."""

import gc
from pathlib import Path
from typing import Any

from jinja2 import FileSystemBytecodeCache
from pyodide.ffi import to_js

from cartes18.text.language import LANGUAGES
from cartes18_webapp.templating import environment
from website.runtime.tab import Browser, Tab

COMPILED_TEMPLATES = Path(__file__).with_name("compiled")


def use_compiled_templates() -> None:
    """The build fills this cache, which spares a phone the compiling of each screen."""
    COMPILED_TEMPLATES.mkdir(exist_ok=True)
    for lang in LANGUAGES:
        environment(lang).bytecode_cache = FileSystemBytecodeCache(str(COMPILED_TEMPLATES))


async def start(browser: Browser, game_id: str) -> Any:
    """A JavaScript object with the tab's `respond` and `sync`."""

    async def respond(method: str, url: str, body: Any) -> Any:
        return to_js(vars(await tab.respond(method, url, body.to_bytes())))

    use_compiled_templates()
    tab = Tab(browser)
    await tab.open(game_id)
    gc.freeze()  # A collection that went through all the modules would hold up a move.
    return to_js({"respond": respond, "sync": tab.sync})
