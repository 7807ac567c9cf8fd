"""The measures of a working dial, and the diagrams of the reminder cards."""
