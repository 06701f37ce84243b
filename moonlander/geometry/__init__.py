"""Points, velocities, and the surface with its contact sweep."""
