"""What happens at a table, as frozen values with no wording. `chat` narrates them, and `world` can draw them."""


class Fact:
    pass
