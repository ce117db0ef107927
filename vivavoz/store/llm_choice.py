"""The language model that was chosen on the page, with its key."""

import json

from pydantic import HttpUrl, SecretStr
from sqlalchemy import Column, Connection, String, Table, delete, inspect, select
from sqlalchemy.dialects import postgresql, sqlite

from vivavoz.runtime.llm_settings import Choice, LlmSettings
from vivavoz.runtime.settings import Settings
from vivavoz.store import keys
from vivavoz.store.database import Store, reading
from vivavoz.store.engines import writing
from vivavoz.store.tables import metadata, sealed_column

_ID = "current"
_PLACE = f"llm_choice/{_ID}"

# It is the server's and has no owner, so nobody's export or erasure reaches it.
llm_choice = Table(
    "llm_choice",
    metadata,
    Column("id", String, primary_key=True),
    sealed_column("body", "llm_choice/{id}"),
)


def load(store: Store) -> Choice | None:
    with store.engine.connect() as connection:
        sealed = _sealed(connection)
    return _opened(sealed, store.cipher) if sealed else None


def save(store: Store, choice: Choice) -> None:
    fields = {
        "provider": choice.provider,
        "key": choice.key and choice.key.get_secret_value(),
        "url": choice.url and str(choice.url),
        "model": choice.model,
    }
    body = store.cipher.seal(json.dumps(fields).encode(), _PLACE)
    dialect = postgresql if store.engine.dialect.name == "postgresql" else sqlite
    insert = dialect.insert(llm_choice).values(id=_ID, body=body)
    with writing(store.engine) as connection:
        connection.execute(insert.on_conflict_do_update(index_elements=["id"], set_={"body": body}))


def remove(store: Store) -> None:
    with writing(store.engine) as connection:
        connection.execute(delete(llm_choice))


def applied(settings: Settings) -> LlmSettings:
    """The settings in force, for a command that opens no store. Nothing is written, or made."""
    llm_settings = settings.llm
    if llm_settings.decides:
        return llm_settings
    with reading(settings) as connection:
        if not (connection and inspect(connection).has_table(llm_choice.name)):
            return llm_settings
        sealed = _sealed(connection)
        if not (sealed and (cipher := keys.fitting(settings, connection))):
            return llm_settings
    return llm_settings.with_choice(_opened(sealed, cipher))


def _sealed(connection: Connection) -> bytes | None:
    body: bytes | None = connection.scalar(select(llm_choice.c.body).where(llm_choice.c.id == _ID))
    return body


def _opened(sealed: bytes, cipher: keys.Cipher) -> Choice:
    fields = json.loads(cipher.open(sealed, _PLACE))
    key, url = fields["key"], fields["url"]
    return Choice(fields["provider"], key and SecretStr(key), url and HttpUrl(url), fields["model"])
