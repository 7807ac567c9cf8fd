"""The targets of an export. Each must be listed in `TARGETS`, in the package above."""
