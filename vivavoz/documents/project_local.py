"""A project on the student's own machine. Only the command line uses this: never the server."""

import os
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from vivavoz.core.project import Project
from vivavoz.documents.project import (
    CLUTTER,
    MAX_README_BYTES,
    MAX_ZIP_BYTES,
    check_count,
    find_readme,
    read_project,
    read_upload,
    readme_text,
)
from vivavoz.runtime.errors import UserError

CLONE_LIMIT_S = 300


def read_path(path: Path) -> Project:
    """A folder, a zip or a README."""
    try:
        return _read_folder(path) if path.is_dir() else read_upload(_start(path, MAX_ZIP_BYTES))
    except OSError as error:
        problem = f"{error.filename} cannot be read ({error.strerror})."
        raise UserError("bad_file", problem) from None


def read_repository(link: str) -> Project:
    """Clones the last commit into a folder that is then removed."""
    env = os.environ | {"GIT_ALLOW_PROTOCOL": "https:http:ssh:git:file", "GIT_LFS_SKIP_SMUDGE": "1"}
    with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        command = ["git", "clone", "--quiet", "--depth=1", "--", link, folder]
        try:
            subprocess.run(command, env=env, timeout=CLONE_LIMIT_S, capture_output=True, check=True)
        except FileNotFoundError:
            raise _not_cloned("git is not installed") from None
        except subprocess.TimeoutExpired:
            raise _not_cloned(f"it took over {CLONE_LIMIT_S // 60} minutes") from None
        except subprocess.CalledProcessError as error:
            raise _not_cloned(error.stderr.decode(errors="replace").strip()) from None
        return read_path(Path(folder))


def _read_folder(top: Path) -> Project:
    paths: list[str] = []
    for folder, folders, files in os.walk(top):
        folders[:] = [name for name in folders if name not in CLUTTER]
        paths += (Path(folder, name).relative_to(top).as_posix() for name in files)
        check_count(len(paths))
    # A README that is a link could point at any private file on this machine.
    name = find_readme(path for path in paths if not (top / path).is_symlink())
    return read_project(readme_text(_start(top / name, MAX_README_BYTES), name), paths)


def _start(path: Path, max_bytes: int) -> bytes:
    """One byte past the limit, so that the reader can tell."""
    with path.open("rb") as file:
        return file.read(max_bytes + 1)


def _not_cloned(reason: str) -> UserError:
    return UserError("project_not_cloned", f"The repository could not be cloned: {reason}")
