"""The built-in problems, one to a file.

Beside each lies its textbook solution in C++. The cases that were chosen for it are in `chosen`.
"""

MODULES = {
    "2206": "break_one_wall",
    "14442": "break_walls",
    "16933": "break_walls_by_day",
    "1600": "knight_jumps",
    "1261": "fewest_walls",
    "1194": "keys_and_doors",
    "3055": "flood",
    "4179": "fire",
    "13460": "marbles",
    "3190": "snake",
    "14503": "robot_cleaner",
    "67259": "racetrack",
}
