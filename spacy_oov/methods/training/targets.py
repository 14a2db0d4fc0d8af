"""How the table's rows are prepared for a stage that regresses on them."""

import numpy as np
from pydantic import BaseModel, NonNegativeFloat

from ...geometry import unit
from ...table import Table
from ...types import Floats, Ints


class Targets(BaseModel):
    """Settings of a stage. The defaults leave the rows as they are, but for one scale."""

    #: Fit unit vectors, so that long rows do not count for more.
    unit_targets: bool = False
    #: How much of the direction that all rows share is kept in the targets. A regression
    #: overstates it, which makes every imputed word look like every other.
    shared: NonNegativeFloat = 1.0

    def scaled_rows(self, table: Table, rows: Ints) -> Floats:
        vectors = table.data[rows]
        return unit(vectors) if self.unit_targets else vectors / table.typical_norm

    def lessen_shared(self, table: Table, targets: Floats) -> Floats:
        """Works in place."""
        targets -= np.outer(targets @ table.direction, (1 - self.shared) * table.direction)
        return targets

    def targets(self, table: Table, rows: Ints) -> Floats:
        return self.lessen_shared(table, self.scaled_rows(table, rows))
