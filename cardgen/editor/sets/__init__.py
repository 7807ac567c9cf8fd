"""A set as the page shows it: its outline, its forms, and the proof of what is typed."""
