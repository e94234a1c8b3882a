"""The columns of a Fast Geography sheet."""

CATEGORIES = ("name", "city", "country", "river", "mountain", "plant", "animal", "thing")
# In the other categories, an unlisted word counts on honour.
PLACE_CATEGORIES = ("city", "country", "river", "mountain")
MAX_OWN_NAME = 20


def is_own(category: str) -> bool:
    """A teacher's category has its name as its id. Only ours begin with a small letter."""
    return 0 < len(category) <= MAX_OWN_NAME and not category[0].islower()
