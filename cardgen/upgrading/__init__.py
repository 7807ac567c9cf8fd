"""`cardgen upgrade`: makes the changes that errors carry, so that older sets print as they did."""
