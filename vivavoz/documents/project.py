"""A project to defend: its README and the names of its files. Nothing is unpacked or run."""

import re
import stat
import zlib
from collections.abc import Iterable, Sequence
from io import BytesIO
from itertools import takewhile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from vivavoz.core.project import Project
from vivavoz.documents.faults import as_text
from vivavoz.documents.fields import Entry, one_line
from vivavoz.documents.yaml_file import parse_yaml
from vivavoz.languages.pack import in_any_language
from vivavoz.runtime.errors import TooLarge, UserError

MAX_ZIP_BYTES = 50_000_000
MAX_README_BYTES = 1_000_000
MAX_FILES = 100_000
MAX_DEPTH = 40
MAX_PATH_CHARACTERS = 1000
KEPT_README_CHARACTERS = 50_000
KEPT_FILES = 2000  # those nearest the top

# What tools leave in a project, and no student wrote.
CLUTTER = frozenset({
    ".git", ".hg", ".svn", ".idea", ".vscode", ".venv", "venv", "node_modules", "site-packages",
    "__pycache__", ".mypy_cache", ".pytest_cache", ".ruff_cache", ".tox", ".gradle", ".next",
    "__MACOSX", ".DS_Store", "Thumbs.db", "desktop.ini",
})  # fmt: skip

_README = re.compile(
    rf"{in_any_language('readme_name')}([._-][\w-]+)?\.(md|markdown|txt|rst|adoc)|readme", re.I
)
_ZIP_ENTRY = b"PK\x01\x02"
_BRANCHES = re.compile(r"(?:[\s│├└─|]|[+\\`]-+|--+|[-*] )*")
# What the `tree` commands print around a drawing.
_CAPTION = re.compile(r"\d+ director\w+, \d+ files?|[A-Z]:\.|(Folder PATH|Volume serial) .*")


class _Upload(Entry):
    readme: str = ""
    tree: str | tuple[str, ...] = ()


def read_upload(data: bytes) -> Project:
    """A zip, the file that `vivavoz project read` writes, or a README alone."""
    if data.startswith((b"PK\x03\x04", b"PK\x05\x06")):
        return read_zip(data)
    if re.match(rb'(\xef\xbb\xbf)?\s*\{\s*"', data):
        upload = parse_yaml(data, _Upload, "project").value
        return read_project(upload.readme, upload.tree)
    if b"\0" in data or data.startswith(b"%PDF"):
        raise UserError("project_unsupported", "Send a zip, or the README as UTF-8 text.")
    return read_project(readme_text(data, "README"), ())


def read_project(readme: str, tree: str | Sequence[str]) -> Project:
    """`tree` is the paths, or text: a path on each line, or a drawing as `tree` prints it."""
    if len(readme) > MAX_README_BYTES:
        raise _readme_too_large()
    readme = re.sub(r"\r\n?", "\n", _storable(readme)).lstrip("\ufeff").strip()
    if not readme:
        raise UserError("project_no_readme", "The README is empty. Say in it what you built.")
    lines = tree.lstrip("\ufeff").splitlines() if isinstance(tree, str) else tree
    check_count(len(lines))
    paths = {_parts(path) for path in (_drawn(lines) if isinstance(tree, str) else lines)}
    kept = sorted(filter(_is_own, paths), key=lambda parts: (len(parts), parts))[:KEPT_FILES]
    return Project(readme[:KEPT_README_CHARACTERS], tuple(sorted(map("/".join, kept))))


def read_zip(data: bytes) -> Project:
    if len(data) > MAX_ZIP_BYTES:
        raise _too_large(f"the zip is over {MAX_ZIP_BYTES // 1_000_000} MB")
    check_count(data.count(_ZIP_ENTRY))  # before they are listed, which is the slow part
    try:
        with ZipFile(BytesIO(data)) as archive:
            files = _own_files(archive.infolist())
            plain = [path for path, file in files.items() if not _is_link(file)]
            name = find_readme(plain)
            readme = _unpacked(archive, files[name])
    except (BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OverflowError):
        raise UserError("project_corrupt", "The zip is damaged. Make it again.") from None
    return read_project(readme_text(readme, name), list(files))


def find_readme(paths: Iterable[str]) -> str:
    """The one nearest the top; README.md before README.es.md."""
    found = [path for path in paths if _README.fullmatch(one_line(path.rpartition("/")[2]))]
    if not found:
        raise UserError("project_no_readme", "The project has no README.md or README.txt. Add one.")
    return min(found, key=lambda path: (path.count("/"), len(path), path))


def readme_text(data: bytes, name: str) -> str:
    if len(data) > MAX_README_BYTES:
        raise _readme_too_large()
    return as_text(data, Path(name), MAX_README_BYTES)


def check_count(files: int) -> None:
    if files > MAX_FILES:
        raise _too_large(f"it has over {MAX_FILES:,} files")


def _own_files(entries: Sequence[ZipInfo]) -> dict[str, ZipInfo]:
    """By path, without the folders that wrap them all."""
    files = {}
    for entry in entries:
        name = entry.filename.replace("\\", "/")
        if re.match(r"/|[A-Za-z]:", name) or ".." in name.split("/"):
            raise UserError(
                "project_unsafe_path",
                f"The path “{one_line(name[:100])}” leaves the zip. Zip the folder again.",
            )
        parts = _parts(name)
        if _is_own(parts) and not name.endswith("/"):
            files[parts] = entry
    levels = zip(*(parts[:-1] for parts in files), strict=False)
    wrappers = len(list(takewhile(lambda names: len(set(names)) == 1, levels)))
    return {"/".join(parts[wrappers:]): entry for parts, entry in files.items()}


def _is_link(file: ZipInfo) -> bool:
    return stat.S_ISLNK(file.external_attr >> 16)


def _unpacked(archive: ZipFile, file: ZipInfo) -> bytes:
    if file.flag_bits & 1:
        raise UserError("project_encrypted", "The zip has a password. Make one without.")
    if file.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # others unpack with no bound
        raise UserError("project_unsupported", "Make the zip with the usual Deflate compression.")
    with archive.open(file) as stream:
        return stream.read(MAX_README_BYTES + 1)  # the size that it declares may be a lie


def _drawn(lines: Iterable[str]) -> list[str]:
    """The leaves of an indented listing, as paths."""
    paths: list[str] = []
    parents: list[tuple[int, str]] = []  # each one's column and path
    for line in lines:
        name = _BRANCHES.sub("", line, count=1)
        column = len(line) - len(name)
        name = re.split(r"\s(?:#|<-|←)", name)[0].strip()  # a remark beside it
        if not name or _CAPTION.fullmatch(name):
            continue
        while parents and parents[-1][0] >= column:
            parents.pop()
        if parents and paths[-1] == parents[-1][1]:
            paths.pop()
        paths.append("/".join(_parts(f"{parents[-1][1]}/{name}" if parents else name)))
        parents.append((column, paths[-1]))
    return paths


def _parts(path: str) -> tuple[str, ...]:
    if len(path) > MAX_PATH_CHARACTERS:
        raise _too_large(f"a path is over {MAX_PATH_CHARACTERS:,} characters")
    names = one_line(_storable(path)).replace("\\", "/").split("/")
    parts = tuple(name for name in names if name not in ("", "."))
    if len(parts) > MAX_DEPTH:
        raise _too_large(f"its folders go over {MAX_DEPTH} deep")
    return parts


def _is_own(parts: tuple[str, ...]) -> bool:
    return bool(parts) and CLUTTER.isdisjoint(parts)


def _storable(text: str) -> str:
    return text.encode(errors="replace").decode().replace("\0", "")


def _readme_too_large() -> TooLarge:
    return TooLarge("project_too_large", f"The README is over {MAX_README_BYTES // 1_000_000} MB.")


def _too_large(reason: str) -> TooLarge:
    return TooLarge(
        "project_too_large",
        f"The project is too large: {reason}. Leave out dependencies, data and build output.",
    )
