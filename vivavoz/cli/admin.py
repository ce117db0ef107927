"""Users, keys, backups and the encryption key. All are safe while a server runs."""

import sys
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from datetime import date
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from vivavoz.runtime.errors import UserError
from vivavoz.runtime.settings import load_settings
from vivavoz.service.accounts import passwords
from vivavoz.service.accounts.owners import LOCAL, owner_for

if TYPE_CHECKING:
    from vivavoz.service.accounts.book import Book
    from vivavoz.store.database import Store

app = typer.Typer()
users = typer.Typer(help="Who may log in, and what is kept of them.", no_args_is_help=True)
keys = typer.Typer(help="API keys.", no_args_is_help=True)
app.add_typer(users, name="users")
app.add_typer(keys, name="keys")


class Role(StrEnum):
    learner = "learner"
    teacher = "teacher"
    admin = "admin"


Whose = Annotated[str, typer.Argument(help='A user, or "local" for the one with no login.')]
UserId = Annotated[str | None, typer.Option(help="Only this one of the users that its keys name.")]


@users.command()
def add(name: str, role: Role = Role.learner) -> None:
    """Make a user, which turns logins on. The password is asked for, or read from a pipe."""
    with _book() as book:
        user = book.add(name, role.value, _new_password(), time.time())
    print(f"Made the {user.role} {user.name}.")
    if user.id == LOCAL:
        print("Whatever was stored with no login is now theirs.")


@users.command("list")
def list_users() -> None:
    """Each user's name, role and first day."""
    with _book() as book:
        for user in book.users.all():
            print(user.name, user.role, date.fromtimestamp(user.created_at), sep="\t")


@users.command()
def password(name: str) -> None:
    """Set a new password, and log the user out everywhere."""
    with _book() as book:
        book.users.set_password(book.named(name).id, _new_password())


@users.command()
def role(name: str, role: Role) -> None:
    """Give the user another role."""
    with _book() as book:
        book.users.set_role(book.named(name).id, role.value)


@users.command()
def export(name: Whose, file: Path, user_id: UserId = None) -> None:
    """Write everything that is stored of someone to a zip file, unencrypted."""
    from vivavoz.store import personal
    from vivavoz.store.backup import written

    with _store() as store, written(file) as output:
        output.writelines(personal.export(store, _holder(store, name, user_id)))


@users.command()
def erase(
    name: Whose,
    user_id: UserId = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Delete everything that is stored of someone, for good, with their account and its keys."""
    from vivavoz.store import personal
    from vivavoz.store.schema import wipe

    with _store() as store:
        holder = _holder(store, name, user_id)
        if not yes:
            typer.confirm(f"Erase everything of {user_id or name}'s, for good?", abort=True)
        ids = personal.erase(store, holder)
        wipe(store.engine, may_stall=True)
    print(f"Erased. Interviews: {len(ids)}.")


@keys.command()
def create(name: Annotated[str, typer.Argument(help="A user, who is made if need be.")]) -> None:
    """Print a new key, which turns logins on. It cannot be shown again."""
    with _book() as book:
        print(book.new_key(name, time.time()))
        user = book.named(name)
        print(f"It acts as {user.name} ({user.role}). Only its hash is kept.", file=sys.stderr)
        if not book.users.has_role("admin"):
            print(
                "The pages now need a login. To get back to what was stored with none: "
                "vivavoz users add NAME --role admin",
                file=sys.stderr,
            )


@keys.command("list")
def list_keys() -> None:
    """How each key begins, whose it is, and its first day."""
    with _book() as book:
        for key in book.users.key_notes():
            print(key.id, key.name, date.fromtimestamp(key.created_at), sep="\t")


@keys.command()
def revoke(id: Annotated[str, typer.Argument(help="As `vivavoz keys list` shows it.")]) -> None:
    """Stop a key at once. What it stored stays, for another key of the same name."""
    with _book() as book:
        if not book.users.revoke_key(id):
            raise UserError("not_found", "There is no key with that id. See: vivavoz keys list")


@app.command()
def backup(file: Path) -> None:
    """Write every record and recording to one encrypted file."""
    from vivavoz.store.backup import back_up

    with _store() as store:
        done, key = back_up(store, file), store.cipher.file or "VIVAVOZ_SECRET_KEY"
    print(f"Wrote {file}. Interviews: {done['interviews']}. Recordings: {done['recordings']}.")
    print(f"It cannot be restored without {key}, which is not in it. Keep that apart.")


@app.command()
def restore(file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]) -> None:
    """Fill an empty data folder or database from a backup, with no server running."""
    from vivavoz.store.backup import restore

    done = restore(file, load_settings().data_dir)
    print(f"Restored. Interviews: {done['interviews']}. Recordings: {done['recordings']}.")


@app.command()
def rotate_key() -> None:
    """Encrypt everything again under a new key. If it is stopped, run it again."""
    from vivavoz.store.rotation import rotate

    with _store() as store:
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
def _store() -> Iterator["Store"]:
    from vivavoz.store.database import Store

    with closing(Store.open(load_settings().data_dir)) as store:
        yield store


@contextmanager
def _book() -> Iterator["Book"]:
    from vivavoz.service.accounts.book import Book

    with _store() as store:
        yield Book(store)


def _holder(store: "Store", name: str, user_id: str | None) -> str:
    from vivavoz.service.accounts.book import Book

    return owner_for(LOCAL if name == LOCAL else Book(store).named(name).id, user_id)


def _new_password() -> str:
    """Never an argument, which the shell's history and the list of processes would show."""
    if sys.stdin.isatty():
        return passwords.hashed(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return passwords.hashed(sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n"))
