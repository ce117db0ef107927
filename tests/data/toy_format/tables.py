from sqlalchemy import Column, String, Table, insert
from vivavoz.formats.pitch.rules import Counted, PitchSetup

from vivavoz.store.stored import Stored
from vivavoz.store.tables import metadata, owner_column

pitchers = Table("pitchers", metadata, Column("id", String, primary_key=True), owner_column())


def _note(connection, record, new):
    if any(isinstance(entry, Counted) for entry in new):
        connection.execute(insert(pitchers), {"id": record.id, "owner": record.owner})


STORED = Stored(PitchSetup, {"counted": Counted}, (pitchers,), index=_note)
