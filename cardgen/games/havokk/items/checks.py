"""An item has only the checks that it shares with characters."""

from cardgen.games.havokk.common import size_fits_side, table_exists

CHECKS = (size_fits_side, table_exists)
