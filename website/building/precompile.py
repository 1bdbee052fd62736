"""Compiles our code, our templates, and whatever they import. Runs under Pyodide, at build time.

Compiling is most of what Pyodide does as it starts. What is not imported here stays as source,
and can still be imported. Each part of the site is mounted at the root: `/app` and so on.
"""

import sys
from importlib import import_module
from pathlib import Path
from py_compile import PycInvalidationMode
from py_compile import compile as compile_file

APP, STANDARD_LIBRARY = Path("/app"), Path("/python_stdlib")
LIBRARIES = (Path("/libraries"), Path("/printing"))
# Imported late by the standard library or the others, when a name is first used.
LATE_IMPORTS = ("encodings.cp437", "encodings.cp1252", "encodings.utf_8_sig", "encodings.utf_16_be")
# It reads its own source to import lazily. Without it, it imports what a browser lacks.
NEEDS_SOURCE = Path("/libraries/anyio")
NEEDS_PILLOW = "cartes18_generator.drawing.pictures"


def replace_with_bytecode(source: Path) -> None:
    compile_file(
        str(source),
        str(source.with_suffix(".pyc")),
        doraise=True,
        invalidation_mode=PycInvalidationMode.UNCHECKED_HASH,
    )
    if not source.is_relative_to(NEEDS_SOURCE) or source.name != "__init__.py":
        source.unlink()


def compile_own_code() -> None:
    """Importing each module also proves that the site holds all that it needs."""
    sources = sorted(APP.rglob("*.py"))
    for source in sources:
        replace_with_bytecode(source)
    import_module("cartes18_generator.drawing.optional_pillow")
    for source in sources:
        name = ".".join(source.relative_to(APP).with_suffix("").parts).removesuffix(".__init__")
        if name != NEEDS_PILLOW:
            import_module(name)


def compile_templates() -> None:
    from cartes18_webapp.templating import environment
    from website.runtime.start import use_compiled_templates

    use_compiled_templates()
    for name in environment("en").list_templates():
        environment("en").get_template(name)


def compile_what_was_imported() -> None:
    for name in LATE_IMPORTS:
        import_module(name)
    for file in {getattr(module, "__file__", None) for module in list(sys.modules.values())}:
        if file and file.endswith(".py"):
            _, is_standard, inside = file.partition(".zip/")
            source = STANDARD_LIBRARY / inside if is_standard else Path(file)
            if source.exists():
                replace_with_bytecode(source)


if __name__ == "__main__":
    sys.path += map(str, (APP, *LIBRARIES))
    compile_own_code()
    compile_templates()
    compile_what_was_imported()
