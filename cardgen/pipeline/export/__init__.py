"""From sets to images, tabletop objects, cut files and print services' files."""
