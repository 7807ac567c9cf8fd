"""What every game builds its entries and pieces from."""
