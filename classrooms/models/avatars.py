from typing import Literal, get_args

# In the order of static/art/avatars.svg. None is among a picture secret's pictures, so no choice gives a secret away.
Avatar = Literal[
    "dragon", "ghost", "yeti", "alien", "unicorn", "octopus",
    "mushroom", "cactus", "monster", "cupcake", "flame", "jelly"
]  # fmt: skip
AVATARS: tuple[Avatar, ...] = get_args(Avatar)
