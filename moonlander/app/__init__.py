"""The full game: screens, menus, the running flight and its picture. Start with app.py."""
