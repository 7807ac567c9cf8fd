"""A set as the page shows it: its contents, its forms, and the pieces of what is typed."""
