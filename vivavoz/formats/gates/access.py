"""What a route of the gates is given."""

from typing import Annotated

from vivavoz.formats.gates.format import Gates
from vivavoz.server.access import running

ThisFormat = Annotated[Gates, running(Gates)]
