"""The designer's side of the editor. A layout is one more form, which `saving` writes."""
