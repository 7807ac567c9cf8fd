"""Inputs that press on each limit, and the time and memory that refusing them takes."""
