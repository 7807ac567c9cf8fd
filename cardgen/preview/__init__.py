"""The local page: it shows what the pipeline makes, and follows the files as they are saved."""
