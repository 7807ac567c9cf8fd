"""The measures of a working dial: a wheel that turns under a cover."""
