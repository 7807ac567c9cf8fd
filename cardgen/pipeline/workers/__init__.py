"""The processes that draw faces and images side by side."""
