"""The Odds screen: equity and ICM calculators."""
