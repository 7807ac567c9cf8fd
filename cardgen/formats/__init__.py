"""The files that cardgen writes, each as bytes."""
