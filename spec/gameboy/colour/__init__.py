"""What the Game Boy Color adds."""
