"""The preview, with editing: forms that write a set's own files."""
