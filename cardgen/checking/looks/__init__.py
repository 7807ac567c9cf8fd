"""What a set chooses under `look`."""
