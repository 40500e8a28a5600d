class ShopError(Exception):
    """A request that makes no sense in a workshop. The message is fit to show to a user."""
