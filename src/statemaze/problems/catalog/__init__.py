"""The built-in problems, one to a file. The cases that were chosen for each lie in `chosen`."""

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
