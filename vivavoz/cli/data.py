"""`vivavoz backup`, `restore` and `rotate-key`, and how any command opens the store."""

import signal
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, BinaryIO

import typer

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import Settings

if TYPE_CHECKING:
    from vivavoz.store.database import Store


def backup(file: Annotated[Path, typer.Argument(help="The file to write, or replace.")]) -> None:
    """Write every record and recording to one encrypted file.

    Servers may be running. The key is not in the file: keep a copy of it apart.
    """
    from vivavoz.store.backup import back_up

    with opened_store() as store, written(file) as output:
        done, key = back_up(store, output), store.cipher.file or "VIVAVOZ_SECRET_KEY"
    print(f"Wrote {file}. Interviews: {done['interviews']}. Recordings: {done['recordings']}.")
    print(f"It cannot be restored without {key}, which is not in it. Keep that apart.")


def restore(
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False, help="A backup.")],
) -> None:
    """Fill an empty data folder or database from a backup.

    Stop the servers first. It needs the key of the server that made the backup.
    """
    from vivavoz.app import stored_formats
    from vivavoz.store.backup import restore

    done = restore(file, Settings.load(), stored_formats())
    print(f"Restored. Interviews: {done['interviews']}. Recordings: {done['recordings']}.")


def rotate_key() -> None:
    """Encrypt everything again under a new key.

    Servers may be running. If it is stopped, nothing is lost: run it again.
    """
    from vivavoz.store.rotation import rotate

    with opened_store() as store:
        if not store.cipher.file and len(store.cipher.ids) == 1:
            raise UserError(
                "no_new_key", "Put the new key first, on every server: VIVAVOZ_SECRET_KEY=NEW,OLD"
            )
        done, where = rotate(store), store.cipher.file or "VIVAVOZ_SECRET_KEY"
    print(f"Encrypted again. Records: {done['rows']}. Recordings: {done['recordings']}.")
    if done["damaged"]:
        print(f"Already damaged, and left as they were: {done['damaged']}.")
    print(f"Only the first key in {where} is needed now. The others open older backups.")


@contextmanager
def opened_store(may_be_new: bool = False) -> Iterator["Store"]:
    """Run from cron or as another user, a backup must not quietly be of an empty folder."""
    from vivavoz.app import open_store
    from vivavoz.store.engines import SQLITE_FILE

    settings = Settings.load()
    folder = settings.data_dir
    if not (may_be_new or settings.storage.database_url or (folder / SQLITE_FILE).exists()):
        raise UserError(
            "no_data",
            f"Nothing is stored in {folder}. "
            "Set VIVAVOZ_DATA_DIR or VIVAVOZ_DATABASE_URL as the server has it.",
        )
    with closing(open_store(settings)) as store:
        yield store


@contextmanager
def written(path: Path) -> Iterator[BinaryIO]:
    from vivavoz.store.files import private_file

    # Stopped by a scheduler, it tidies up as after Ctrl-C.
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with private_file(path) as file:
            yield file
    except OSError as error:
        raise UserError("bad_path", f"Could not write {path}: {error.strerror}.") from error
    finally:
        signal.signal(signal.SIGTERM, before)
