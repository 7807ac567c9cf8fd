"""The `booklets` section of any game: Markdown, typeset as pages."""
