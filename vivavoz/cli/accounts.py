"""`vivavoz users` and `vivavoz keys`. All are safe while a server runs."""

import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from vivavoz.cli.data import opened_store, written
from vivavoz.core.owners import LOCAL, owner_for
from vivavoz.runtime.errors import UserError
from vivavoz.server.accounts import passwords

if TYPE_CHECKING:
    from vivavoz.server.accounts.book import Book
    from vivavoz.store.database import Store

users = typer.Typer(help="Add, change, export or erase those who log in.", no_args_is_help=True)
keys = typer.Typer(help="Create, list or revoke API keys.", no_args_is_help=True)

Role = Literal["learner", "teacher", "admin"]
Name = Annotated[str, typer.Argument(help="A user name, with no spaces. An email address will do.")]
Whose = Annotated[str, typer.Argument(help='A user, or "local" for the one with no login.')]
UserId = Annotated[
    str | None, typer.Option(help="Only the person whom NAME's keys call by this id.")
]


@users.command()
def add(
    name: Name,
    role: Annotated[
        Role, typer.Option(help="Teachers run classes; admins also manage users.")
    ] = "learner",
) -> None:
    """Make a user, which turns logins on. The password is asked for, or read from a pipe."""
    with _book() as book:
        user = book.add(name, role, _new_password(), time.time())
    print(f"Made the {user.role} {user.name}.")
    if user.id == LOCAL:
        print("Whatever was stored with no login is now theirs.")


@users.command("list")
def list_users() -> None:
    """List each user's name, role and first day."""
    with _book() as book:
        for user in book.users.all():
            print(user.name, user.role, date.fromtimestamp(user.created_at), sep="\t")


@users.command()
def password(name: Name) -> None:
    """Set a new password, and log the user out everywhere."""
    with _book() as book:
        book.users.set_password(book.named(name).id, _new_password())
    print(f"{name} has a new password, and is logged out everywhere.")


@users.command()
def role(name: Name, role: Role) -> None:
    """Give the user another role."""
    with _book() as book:
        book.users.set_role(book.named(name).id, role)
    print(f"The role of {name} is now {role}.")


@users.command()
def export(
    name: Whose,
    file: Annotated[Path, typer.Argument(help="The zip file to write.")],
    user_id: UserId = None,
) -> None:
    """Write everything that is stored of someone to a zip file, unencrypted."""
    from vivavoz.store import personal

    with opened_store() as store, written(file) as output:
        holder = _holder(store, name, user_id)
        output.writelines(personal.export(store, holder))
        count = personal.count(store, holder)
    print(f"Wrote {file}, unencrypted. Interviews: {count}.")


@users.command()
def erase(
    name: Whose,
    user_id: UserId = None,
    yes: Annotated[bool, typer.Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Delete everything that is stored of someone, for good, with their account and its keys."""
    from vivavoz.store import personal
    from vivavoz.store.schema import wipe

    with opened_store() as store:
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
    """List each key's id, whose it is, and its first day."""
    with _book() as book:
        for key in book.users.key_notes():
            print(key.id, key.name, date.fromtimestamp(key.created_at), sep="\t")


@keys.command()
def revoke(id: Annotated[str, typer.Argument(help="As `vivavoz keys list` shows it.")]) -> None:
    """Stop a key at once. What it stored stays, for another key of the same name."""
    with _book() as book:
        if not book.users.revoke_key(id):
            raise UserError("not_found", "There is no key with that id. See: vivavoz keys list")
    print(f"Revoked {id}.")


@contextmanager
def _book() -> Iterator["Book"]:
    from vivavoz.server.accounts.book import Book

    with opened_store(may_be_new=True) as store:
        yield Book(store)


def _holder(store: "Store", name: str, user_id: str | None) -> str:
    from vivavoz.server.accounts.book import Book

    return owner_for(LOCAL if name == LOCAL else Book(store).named(name).id, user_id)


def _new_password() -> str:
    """Never an argument, which the shell's history and the list of processes would show."""
    if sys.stdin.isatty():
        return passwords.hashed(typer.prompt("Password", hide_input=True, confirmation_prompt=True))
    return passwords.hashed(sys.stdin.readline().removeprefix("\ufeff").rstrip("\r\n"))
