"""An admin's management of the accounts. It shows nothing that their users have stored."""

from fastapi import APIRouter, Depends

from vivavoz.server import views
from vivavoz.server.access import Service, admin
from vivavoz.server.schemas import accounts as bodies
from vivavoz.store.users import User

router = APIRouter(prefix="/api/v1/users", dependencies=[Depends(admin)])


@router.get("")
async def list_users(services: Service) -> list[bodies.User]:
    return list(map(_view, await services.journal.query(services.accounts.book.users.all)))


@router.post("", status_code=201)
async def add_user(body: bodies.NewUser, services: Service) -> bodies.User:
    accounts, journal = services.accounts, services.journal
    password_hash = await accounts.hashed(body.password)
    return _view(
        await journal.query(accounts.book.add, body.name, body.role, password_hash, journal.now())
    )


@router.patch("/{name}")
async def change_user(name: str, body: bodies.UserChange, services: Service) -> bodies.User:
    book, query = services.accounts.book, services.journal.query
    user = await query(book.named, name)
    if body.role not in (None, "admin"):
        await query(book.require_another_admin, user)
    if body.password is not None:
        await query(book.users.set_password, user.id, await services.accounts.hashed(body.password))
    if body.role:
        await query(book.users.set_role, user.id, body.role)
    return _view(await query(book.named, name))


@router.delete("/{name}", status_code=204)
async def erase_user(name: str, services: Service) -> None:
    """With everything that is stored of them."""
    book, query = services.accounts.book, services.journal.query
    user = await query(book.named, name)
    await query(book.require_another_admin, user)
    await services.accounts.privacy.erase(user.id)


def _view(user: User) -> bodies.User:
    return bodies.User(
        name=user.name,
        role=user.role,
        created_at=views.moment(user.created_at),
        has_password=user.password_hash is not None,
    )
