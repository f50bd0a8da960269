"""Statistically sound ranking and scoring inside PostgreSQL."""
