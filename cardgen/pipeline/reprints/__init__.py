"""`--since`: what has changed since some PDFs were built."""
