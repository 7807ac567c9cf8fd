"""Writes changes into a user's file, and keeps every other byte."""
