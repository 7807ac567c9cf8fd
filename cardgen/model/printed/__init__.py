"""What is ready for paper: drawings, and the pages that hold them."""
