"""Opening pictures, and drawing them into their boxes."""
