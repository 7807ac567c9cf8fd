"""cardgen"""
