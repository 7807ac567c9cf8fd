"""HeroClix's 2017 rules and the Innocents variant, as numbers and pure functions."""
