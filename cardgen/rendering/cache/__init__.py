"""Rendered faces, kept between builds."""
