"""Plays tasks on batches."""
