"""Where the bundled sets, templates, fonts, symbols and stock art are."""
