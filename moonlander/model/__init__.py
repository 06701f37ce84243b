"""The course game: Thrusters, Lander, Ground and Game. Start with game.py."""
