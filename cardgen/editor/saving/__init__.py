"""From what is typed to bytes in the user's folders."""
